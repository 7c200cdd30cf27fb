"""House rules for the browser, which holds none itself: presets, rules in words, and rules files."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import PlainTextResponse

from rickety_kate.core import descriptions
from rickety_kate.core.errors import InvalidRules
from rickety_kate.core.rules import CYCLE_LIMIT, LIMITS, PRESETS, USUALLY_REMOVED, VALUE_LIMIT, Rules
from rickety_kate.formats import rules_file

router = APIRouter(prefix="/api/rules")


@router.get("/presets")
async def presets() -> dict[str, Any]:
    """The presets, and all that the form behind "Customise" offers."""
    return _catalogue()


@router.post("/describe")
async def describe(request: Request) -> dict[str, Any]:
    """Check the keys of a rules file, given as JSON, and put them in words."""
    with _refusing():
        return _description(*rules_file.named_rules_from_mapping(await _json(request)))


@router.post("/import")
async def import_file(request: Request) -> dict[str, Any]:
    """Read a rules file, sent as its bytes."""
    with _refusing():
        return _description(*rules_file.parse_rules(await _body(request)))


@router.post("/export", response_class=PlainTextResponse)
async def export_file(request: Request) -> str:
    """Write the keys of a rules file, given as JSON, as a commented file."""
    with _refusing():
        name, rules = rules_file.named_rules_from_mapping(await _json(request))
        return rules_file.format_rules(rules, name)


def _description(name: str | None, rules: Rules) -> dict[str, Any]:
    return {
        "name": name,
        "rules": rules.to_dict(),
        "title": descriptions.rules_title(rules, with_target=False),  # the page shows the target beside it
        "summary": str(descriptions.summarise_rules(rules)),
        "lines": [
            line._asdict() | {"topic": str(line.topic), "text": str(line.text)}
            for line in descriptions.describe_rules(rules)
        ],
        "scoring": [group._asdict() | {"name": str(group.name)} for group in descriptions.scoring(rules)],
        "pack": rules.pack,
        "penalties": rules.penalty_cards,
    }


@cache
def _catalogue() -> dict[str, Any]:
    return {
        "presets": [_description(name, Rules.preset(name)) for name in PRESETS],
        "topics": {key: str(topic) for key, topic in descriptions.TOPICS.items()},
        "choices": {
            key: {choice: str(label) for choice, label in choices.items()}
            for key, choices in descriptions.LABELS.items()
        },
        "limits": LIMITS | {"value": (-VALUE_LIMIT, VALUE_LIMIT), "pass_cycle": (1, CYCLE_LIMIT)},
        "usually_removed": {players: cards.split() for players, cards in USUALLY_REMOVED.items()},
        "name_limit": rules_file.NAME_LIMIT,
        "file_limit": rules_file.FILE_LIMIT,
    }


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except InvalidRules as error:
        raise HTTPException(422, str(error)) from None


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > rules_file.FILE_LIMIT:
            raise HTTPException(413, f"it is larger than {rules_file.FILE_LIMIT // 1024} KB")
    return body


async def _json(request: Request) -> Any:
    try:
        return json.loads(await _body(request))
    except (ValueError, RecursionError):
        raise HTTPException(400, "the rules must be sent as JSON") from None
