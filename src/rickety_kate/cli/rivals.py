"""`rickety-kate rivals`: list the rivals, the weakest first."""

import json
from typing import Annotated

import typer

from rickety_kate.bots.rivals import RIVALS
from rickety_kate.coach.progress.rating import rating_of
from rickety_kate.sentences import rivals as say


def command(as_json: Annotated[bool, typer.Option("--json", help="Print them as JSON.")] = False) -> None:
    """List the rivals. An id is accepted wherever a level is."""
    rivals = [
        {
            "id": id,
            "name": rival.name,
            "style": str(say.STYLES[rival.style]()),
            "rating": rating_of(id).rating,
        }
        for id, rival in RIVALS.items()
    ]
    if as_json:
        print(json.dumps(rivals, indent=1))
    else:
        print(*("{id:<8}{rating:>4}  {style}".format(**rival) for rival in rivals), sep="\n")
        print(f"\n{say.HOW_TO_PLAY_ONE()}")
