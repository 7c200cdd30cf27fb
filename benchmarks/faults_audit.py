"""Checks what the fault run's clients were told against the stored logs, replayed by the library alone."""

from collections import defaultdict

from benchmarks.faults_party import audit_party
from rickety_kate import Game, IllegalMove, Rules


def audit(logs, ledger):
    """Everything found wrong, in words."""
    faults, stored, hands, finished = [], defaultdict(list), {}, {}
    for table in ledger.tables:
        entries = logs.read(table)
        if [entry.version for entry in entries] != list(range(1, len(entries) + 1)):
            faults.append(f"The log of {table} has a gap")
        for entry in entries:
            moves = [fact for fact in entry.facts if fact["fact"] in ("pass", "play")]
            stored[entry.action.rpartition(":")[2]] += [(table, move) for move in moves]
            ledger.counts["bot moves"] += sum("auto" in move for move in moves)
        try:
            games = dict(_replay(entries))
        except IllegalMove as error:
            faults.append(f"The log of {table} does not replay: {error}")
            continue
        hands |= {(table, version): game.deal.hands for version, game in games.items()}
        if games and games[max(games)].is_over:
            finished[table] = games[max(games)]
        else:
            faults.append(f"{table} did not finish")
    for tables, pads, told in ledger.parties:
        faults += audit_party(tables, pads, told, finished, logs)
        ledger.counts.update({"party games": len(tables), "score pads": pads})
    for action, (table, command) in ledger.acknowledged.items():
        if [(at, _cards(move)) for at, move in stored[action]] != [(table, _cards(command))]:
            faults.append(f"{command} was acknowledged, but the logs have {stored[action]}")
    faults += [
        f"{action} was refused or stale, but stored"
        for action in ledger.refused | ledger.stale
        if stored[action]
    ]
    for race in ledger.races:
        if sum(action in ledger.acknowledged for action in race) != 1:
            faults.append(f"Not exactly one of {race} was accepted")
    for table, version, seat, hand in ledger.shown:
        if (table, version) not in hands or hands[table, version][seat] != hand:
            faults.append(f"Seat {seat} of {table} was shown a version {version} that was not kept")
    ledger.counts["tables"] = len(ledger.tables)
    ledger.counts["acknowledged moves"] = len(ledger.acknowledged)
    ledger.counts["stale moves"] = len(ledger.stale)
    ledger.counts["races"] = len(ledger.races)
    return faults


def _replay(entries):
    rules, game = Rules.from_dict(entries[0].facts[0]["set"]["rules"]), None
    for entry in entries:
        for fact in entry.facts:
            if fact["fact"] == "begin":
                game = Game.start(rules, hands=fact["hands"])
            elif fact["fact"] == "deal":
                game = game.next_deal(hands=fact["hands"])
            elif fact["fact"] == "pass":
                game = game.pass_cards(fact["seat"], fact["cards"])
            elif fact["fact"] == "play":
                game = game.play(fact["card"], fact["seat"])
        if game:
            yield entry.version, game


def _cards(move):
    return move.get("card") or sorted(move["cards"])
