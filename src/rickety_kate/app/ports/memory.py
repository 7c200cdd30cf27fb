"""The storage port on folders of named texts, which this class holds in memory.

To keep them elsewhere, such as in IndexedDB, override `get`, `rows` and `commit`. That makes the folders a
stored format. Each text is JSON, but for a record.

| Folder | Name | Text |
|---|---|---|
| `tables` | a table's id | its kind, status, version, times, summary, seats and party |
| `parties` | a party's id | its code, table, version, times and players |
| `log/TABLE`, `log/party/PARTY` | a version | [action, time, facts] |
| `history/PLAYER`, `records/PLAYER` | a game's id | [version, details]; its record |
| `sizes/PLAYER` | a game's id | the length of a record that came from a file, where it is known |
| `lost/PLAYER`, `reviews/PLAYER` | GAME/DEAL/SEAT | points lost; [version, review] |
| `values/PLAYER` | a key | its value |
"""

import asyncio
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rickety_kate.app.ports.storage import (
    Amendment,
    Attending,
    DealKey,
    HistoryRow,
    Listing,
    LogEntry,
    PartyListing,
    PartyOutline,
    Write,
    party_log,
    party_of_log,
)
from rickety_kate.parties.gathering import Connections

_OF_A_PLAYER = ("history", "records", "sizes", "lost", "reviews", "values")
_ENTRIES_ONE_BY_ONE = 40  # so few are read by name, however long their log is


class Change(NamedTuple):
    folder: str
    name: str | None  # None deletes the whole folder
    text: str | None = None  # None deletes the name


class MemoryStorage:
    is_shared = False

    def __init__(self) -> None:
        self.folders: dict[str, dict[str, str]] = {}
        self._writing = asyncio.Lock()  # held from a write's first read to its commit

    async def get(self, folder: str, name: str) -> str | None:
        return self.folders.get(folder, {}).get(name)

    async def rows(self, folder: str, prefix: str = "") -> Mapping[str, str]:
        return {name: text for name, text in self.folders.get(folder, {}).items() if name.startswith(prefix)}

    async def commit(self, changes: Sequence[Change]) -> None:
        """Make all of them, in order, or raise `StoreError` and make none."""
        for folder, name, text in changes:
            if name is None:
                self.folders.pop(folder, None)
            elif text is None:
                self.folders.get(folder, {}).pop(name, None)
            else:
                self.folders.setdefault(folder, {})[name] = text

    def listen(self, changed: Callable[[str, int], None], missed: Callable[[], None]) -> None:
        pass

    async def check(self) -> None:
        pass

    async def close(self) -> None:
        async with self._writing:
            pass

    async def append(self, writes: Sequence[Write]) -> bool:
        async with self._writing:
            if changes := await self._logged(writes):
                await self.commit(changes)
            return changes is not None

    async def read_log(self, log: str, after: int) -> list[LogEntry]:
        wanted = range(after + 1, (await self.versions([log])).get(log, 0) + 1)
        if len(wanted) <= _ENTRIES_ONE_BY_ONE:
            texts = await asyncio.gather(*(self.get(f"log/{log}", str(each)) for each in wanted))
        else:
            rows = await self.rows(f"log/{log}")
            texts = [rows.get(str(each)) for each in wanted]
        return [
            LogEntry(log, each, *json.loads(text or "")) for each, text in zip(wanted, texts, strict=True)
        ]

    async def versions(self, logs: Collection[str]) -> dict[str, int]:
        return {log: row["version"] for log in logs if (row := await self._load(*_owner(log)))}

    async def tables_of(
        self,
        player: str,
        limit: int | None,
        *,
        statuses: Collection[str] = (),
        kinds: Collection[str] = (),
        with_left: bool = False,
    ) -> list[Listing]:
        shown = ("kind", "status", "version", "created", "updated", "summary")
        listings = (
            Listing(
                table_id,
                seat=(row["left"] | row["seats"])[player],
                party=row.get("party"),
                **{key: row[key] for key in shown},
            )
            for table_id, row in (await self._all("tables")).items()
            if (player in row["seats"] or (with_left and player in row["left"]))
            and (not statuses or row["status"] in statuses)
            and (not kinds or row["kind"] in kinds)
        )
        return sorted(listings, key=lambda listing: -listing.updated)[:limit]

    async def versions_of(self, player: str) -> dict[str, int]:
        started = await self.tables_of(player, None, statuses=("playing", "over"), with_left=True)
        return {each.id: each.version for each in started}

    async def delete_table(self, table_id: str) -> None:
        async with self._writing:
            await self.commit(_deleted(table_id))

    async def find_party(
        self, *, table_id: str | None = None, code: str | None = None
    ) -> PartyListing | None:
        if table_id:
            party = (await self._load("tables", table_id) or {}).get("party")
            rows = await self._all("parties", [party] if party else [])
        else:
            rows = {each: row for each, row in (await self._all("parties")).items() if row["code"] == code}
        return next(iter(await self._listed(rows, 1)), None)

    async def parties_of(self, player: str, limit: int | None) -> list[PartyListing]:
        rows = await self._all("parties")
        return await self._listed(
            {each: row for each, row in rows.items() if player in row["players"]}, limit
        )

    async def tables_in(self, party: str) -> dict[str, int]:
        rows = sorted((await self._all("tables")).items(), key=lambda each: each[1]["created"])
        return {each: row["version"] for each, row in rows if row.get("party") == party}

    async def delete_party_if_empty(self, party: str) -> list[str]:
        async with self._writing:
            tables = {
                each: row for each, row in (await self._all("tables")).items() if row.get("party") == party
            }
            has_members = (await self._load("parties", party) or {}).get("players")
            if has_members or any(row["seats"] or row["left"] for row in tables.values()):
                return []
            await self.commit([change for log in (party_log(party), *tables) for change in _deleted(log)])
            return list(tables)

    async def delete_lobbies(self, idle_since: float, keep: Collection[str]) -> int:
        async with self._writing:
            idle = {
                party
                for party, row in (await self._all("parties")).items()
                if not row["is_kept"] and row["updated"] < idle_since and party not in keep
            }
            tables = await self._all("tables") if idle else {}
            logs = *map(party_log, idle), *(each for each, row in tables.items() if row.get("party") in idle)
            await self.commit([change for log in logs for change in _deleted(log)])
            return len(idle)

    async def attend(
        self, server: str, now: float, changed: Mapping[str, Connections], dead: Collection[str]
    ) -> bool:
        """There is no other process to tell, so only the visit is kept."""
        async with self._writing:
            rows = await self._all("parties", changed)
            await self.commit([_put("parties", party, row | {"updated": now}) for party, row in rows.items()])
        return True

    async def attendance(self, parties: Collection[str], besides: str) -> dict[str, Attending]:
        return {}

    async def history_rows(self, player: str, games: Collection[str] | None = None) -> list[HistoryRow]:
        return [HistoryRow(game, *row) for game, row in (await self._all(f"history/{player}", games)).items()]

    async def records(self, player: str, games: Collection[str]) -> dict[str, str]:
        return {
            game: text for game in games if (text := await self.get(f"records/{player}", game)) is not None
        }

    async def brought_in(self, player: str) -> tuple[int, int]:
        games = [row.id for row in await self.history_rows(player) if row.version is None]
        sizes = await self._all(f"sizes/{player}")
        others = await self.records(player, [game for game in games if game not in sizes])
        return len(games), sum(sizes.get(game, 0) for game in games) + sum(map(len, others.values()))

    async def put_history(
        self, player: str, rows: Collection[tuple[HistoryRow, str]], points_lost: Mapping[DealKey, float]
    ) -> None:
        await self.amend(player, Amendment(rows=list(rows), points_lost=dict(points_lost)))

    async def remove_history(self, player: str, game: str) -> None:
        async with self._writing:
            await self.commit(await self._removed(player, game))

    async def points_lost(self, player: str, games: Collection[str] | None = None) -> dict[DealKey, float]:
        found = {}
        for prefix in [""] if games is None else [f"{game}/" for game in games]:
            for name, lost in (await self.rows(f"lost/{player}", prefix)).items():
                game, deal, seat = name.split("/")
                found[DealKey(game, int(deal), int(seat))] = json.loads(lost)
        return found

    async def review(self, player: str, key: DealKey, version: int) -> Any:
        kept = await self._load(f"reviews/{player}", _name(key))
        return kept[1] if kept and kept[0] == version else None

    async def put_review(
        self, player: str, key: DealKey, version: int, points_lost: float, review: object
    ) -> None:
        values = {"lost": points_lost, "reviews": [version, review]}
        async with self._writing:
            await self.commit([_put(f"{kind}/{player}", _name(key), value) for kind, value in values.items()])

    async def value(self, player: str, key: str) -> Any:
        return await self._load(f"values/{player}", key)

    async def values(self, player: str, prefix: str) -> dict[str, Any]:
        return {key: json.loads(text) for key, text in (await self.rows(f"values/{player}", prefix)).items()}

    async def put_values(self, player: str, values: Mapping[str, object]) -> None:
        async with self._writing:
            await self.commit([_put(f"values/{player}", key, value) for key, value in values.items()])

    async def amend(self, player: str, amendment: Amendment) -> bool:
        async with self._writing:
            if await self.versions(amendment.dropped) != amendment.dropped:
                return False
            for key, value in amendment.expected.items():
                if await self.value(player, key) != value:
                    return False
            changes = await self._logged(amendment.writes)
            if changes is None:
                return False
            changes += [change for table_id in amendment.dropped for change in _deleted(table_id)]
            for row, record in amendment.rows:
                changes += [
                    _put(f"history/{player}", row.id, [row.version, row.details]),
                    Change(f"records/{player}", row.id, record),
                    _put(f"sizes/{player}", row.id, len(record) if row.version is None else None),
                ]
            changes += await self._grades_after(player, amendment)
            for game in amendment.renamed:
                changes += await self._removed(player, game)
            changes += [_put(f"values/{player}", key, value) for key, value in amendment.values.items()]
            await self.commit(changes)
            return True

    async def hand_over(self, player: str, to: str) -> None:
        async with self._writing:
            changes = []
            for kind in _OF_A_PLAYER:
                given = await self.rows(f"{kind}/{player}")
                held = await self.rows(
                    f"{'lost' if kind == 'reviews' else kind}/{to}"
                )  # one grade, in two halves
                changes += [Change(f"{kind}/{to}", name, given[name]) for name in given.keys() - held.keys()]
                changes.append(Change(f"{kind}/{player}", None))
            await self.commit(changes)

    async def forget(self, player: str) -> None:
        async with self._writing:
            await self.commit([Change(f"{kind}/{player}", None) for kind in _OF_A_PLAYER])

    async def _logged(self, writes: Sequence[Write]) -> list[Change] | None:
        """None unless each is the next in its log."""
        changes = []
        for entry, outline in writes:
            row = await self._load(*_owner(entry.log)) or {"version": 0, "created": entry.time}
            if row["version"] != entry.version - 1:
                return None
            row |= {"version": entry.version, "updated": entry.time, **(outline._asdict() if outline else {})}
            if isinstance(outline, PartyOutline):
                if entry.version == 1 and await self.find_party(code=outline.code):
                    return None
                row["players"] = sorted(outline.players)
            changes += [
                _put(*_owner(entry.log), row),
                _put(f"log/{entry.log}", str(entry.version), [entry.action, entry.time, entry.facts]),
            ]
        return changes

    async def _listed(self, parties: Mapping[str, Any], limit: int | None) -> list[PartyListing]:
        latest = sorted(parties.items(), key=lambda each: -each[1]["updated"])[:limit]
        versions = await self.versions([row["table"] for _, row in latest])
        return [
            PartyListing(party, row["version"], row["updated"], row["table"], versions[row["table"]])
            for party, row in latest
        ]

    async def _grades_after(self, player: str, amendment: Amendment) -> list[Change]:
        """A grade that is held stands. Then come those of renamed games, and last the new ones."""
        games = {*amendment.renamed.values(), *(key.game for key in amendment.points_lost)}
        held, changes = set(await self.points_lost(player, games)), []
        for key, lost in (await self.points_lost(player, amendment.renamed)).items():
            if (new := key._replace(game=amendment.renamed[key.game])) not in held:
                held.add(new)
                review = await self.get(f"reviews/{player}", _name(key))
                changes += [
                    _put(f"lost/{player}", _name(new), lost),
                    Change(f"reviews/{player}", _name(new), review),
                ]
        fresh = amendment.points_lost.items()
        return changes + [_put(f"lost/{player}", _name(key), lost) for key, lost in fresh if key not in held]

    async def _removed(self, player: str, game: str) -> list[Change]:
        graded = [_name(key) for key in await self.points_lost(player, [game])]
        names = {"history": [game], "records": [game], "sizes": [game], "lost": graded, "reviews": graded}
        return [Change(f"{kind}/{player}", name) for kind in names for name in names[kind]]

    async def _load(self, folder: str, name: str) -> Any:
        return json.loads(await self.get(folder, name) or "null")

    async def _all(self, folder: str, names: Collection[str] | None = None) -> dict[str, Any]:
        if names is None:
            return {name: json.loads(text) for name, text in (await self.rows(folder)).items()}
        return {name: value for name in names if (value := await self._load(folder, name)) is not None}


def _put(folder: str, name: str, value: object) -> Change:
    return Change(folder, name, None if value is None else json.dumps(value, separators=(",", ":")))


def _name(key: DealKey) -> str:
    return "/".join(map(str, key))


def _owner(log: str) -> tuple[str, str]:
    """The folder and name of what lists show of a log."""
    party = party_of_log(log)
    return ("parties", party) if party else ("tables", log)


def _deleted(log: str) -> list[Change]:
    return [Change(*_owner(log)), Change(f"log/{log}", None)]
