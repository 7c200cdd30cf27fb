"""Reviews as they are stored: data, from which any reader's sentences can be made again."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from rickety_kate.bots.weights import weights_hash
from rickety_kate.coach.analysis.causes import Cause
from rickety_kate.coach.analysis.judging import Chances, Choice
from rickety_kate.coach.analysis.old_sentences import whole
from rickety_kate.coach.analysis.review import Decision, Review
from rickety_kate.coach.analysis.tips import TIPS, Tip
from rickety_kate.core import Card
from rickety_kate.core.cards import read_cards
from rickety_kate.sentences import Message

IN_PROSE = 1  # the key of the reviews that the first release stored, with their sentences as text
EDITION = 2  # raise it when stored reviews say what the coach no longer would


def review_key() -> int:
    """Names the weights and the coach that grade a deal. It fits a 32-bit column, and is never `IN_PROSE`."""
    return int(weights_hash()[:7], 16) + IN_PROSE + EDITION


def to_stored(review: Review) -> dict[str, Any]:
    decisions = [
        {
            "index": each.index,
            "trick": each.trick,
            "chosen": each.chosen,
            "options": [asdict(option) for option in each.options],
            "grade": each.grade,
            "reason": each.reason.to_data(),
            "tip": _tip_data(each.tip),
            "cause": each.cause and _cause_data(each.cause),
            "theme": each.theme,
            "chances": each.chances and asdict(each.chances),
            "notes": [note.to_data() for note in each.notes],
        }
        for each in review.decisions
    ]
    lost = round(review.points_lost, 2)
    return {"seat": review.seat, "score": review.score, "points_lost": lost, "decisions": decisions}


def from_stored(data: Mapping[str, Any]) -> Review:
    """A review of either kind: the first release's differs only in its prose and in what it lacks."""
    return Review(data["seat"], tuple(map(_decision, data["decisions"])), data["score"])


def _tip_data(tip: Tip | None) -> dict[str, int] | None:
    return {"number": tip.number} if tip else None


def _cause_data(cause: Cause) -> dict[str, Any]:
    figures = {"id": cause.id, "worse": cause.worse, "better": cause.better, "card": cause.card}
    return figures | {"message": cause.message.to_data(), "tip": _tip_data(cause.tip)}


def _tip(data: Mapping[str, Any] | None) -> Tip | None:
    return TIPS[data["number"] - 1] if data else None


def _cause(data: Mapping[str, Any], message: Message) -> Cause:
    card = data["card"] and Card(data["card"])
    return Cause(data["id"], data["worse"], data["better"], card, message, _tip(data["tip"]))


def _decision(data: Mapping[str, Any]) -> Decision:
    def message(stored: object) -> Message:
        return Message.from_data(whole(stored, data["chosen"], data["options"][0]["cards"]))

    return Decision(
        index=data["index"],
        trick=data["trick"],
        chosen=read_cards(data["chosen"]),
        options=tuple(Choice(**{**each, "cards": read_cards(each["cards"])}) for each in data["options"]),
        grade=data["grade"],
        reason=message(data["reason"]),
        tip=_tip(data["tip"]),
        cause=_cause(cause, message(cause["message"])) if (cause := data.get("cause")) else None,
        theme=data.get("theme"),
        chances=Chances(**data["chances"]) if data.get("chances") else None,
        notes=tuple(map(Message.from_data, data.get("notes", ()))),
    )
