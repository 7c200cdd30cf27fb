"""`rickety-kate play`: a game against bots, in the terminal."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from rickety_kate.app.ports.storage import StoreError
from rickety_kate.bots.levels import LEVELS
from rickety_kate.bots.outside.loading import BadBot
from rickety_kate.bots.roster import BOTS
from rickety_kate.cli.errors import Refusal
from rickety_kate.cli.play.felt import Felt, has_room
from rickety_kate.cli.play.local import LocalPlay
from rickety_kate.cli.play.recorder import Recorder
from rickety_kate.cli.play.sitting import Sitting
from rickety_kate.cli.play.transcript import Transcript, has_player
from rickety_kate.core import InvalidRules, Rules
from rickety_kate.formats.rules_file import load_rules
from rickety_kate.formats.text import quote
from rickety_kate.sentences import terminal as say
from rickety_kate.server.outside_bots import outside_bots
from rickety_kate.tables.errors import Refused

USUAL_LEVEL = "medium"
PAUSES = {"slow": 1.0, "normal": 0.5, "fast": 0.2, "instant": 0.0}  # seconds for each bot's card


def command(
    level: Annotated[
        str | None,
        typer.Option(
            metavar="|".join((*LEVELS, "RIVAL")), help=f"How well the bots play; {USUAL_LEVEL} by default."
        ),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="PRESET_OR_FILE", help="House rules: see rickety-kate rules.")
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Seats at the table, from 3 to 6.")] = None,
    target: Annotated[int | None, typer.Option(metavar="N", help="The total that ends the game.")] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same number gives the same deals.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go back to your last unfinished game.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the game to this file.", readable=False)
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[NAME=]BOT",
            help="Seat your own bot (my_bot.py:MyBot) or an engine's command. Repeatable.",
        ),
    ] = None,
    pace: Annotated[str, typer.Option(metavar="|".join(PAUSES), help="How fast the bots play.")] = "normal",
    plain: Annotated[
        bool, typer.Option("--plain", help="Lines of text and no drawn table, as for a screen reader.")
    ] = False,
) -> None:
    """Play a game against bots in the terminal. Type help at any question."""
    console = Console(markup=False, highlight=False, emoji=False)
    screen = _screen(console, PAUSES[_one_of("pace", pace, tuple(PAUSES))], plain)
    recorder = Recorder(record) if record else None
    usual = _one_of("level", USUAL_LEVEL if level is None else level, BOTS)
    try:
        agreed, guests = _rules(rules, players, target), outside_bots(bot or ())
        chairs = agreed.players - 1
        if len(guests) > chairs and not resume:
            raise Refusal(say.TOO_MANY_BOTS(room=chairs, given=len(guests)))
        with LocalPlay(guests) as table:
            if not resume:
                table.new_game(agreed, [*guests, *[usual] * chairs][:chairs] if guests else usual, seed)
            elif not table.resume():
                raise Refusal(say.NOTHING_TO_RESUME())
            elif any(option is not None for option in (level, rules, players, target, seed)):
                screen.announce(str(say.KEEPS_ITS_RULES()))
            Sitting(table, screen, recorder).play(is_new=not resume)
    except (BadBot, InvalidRules, Refused, StoreError) as error:
        raise Refusal(str(error)) from None


def _screen(console: Console, pause: float, plain: bool) -> Transcript:
    if not has_player(console):
        return Transcript(console, 0)
    return (Felt if has_room(console) and not plain else Transcript)(console, pause)


def _rules(preset_or_file: str | None, players: int | None, target: int | None) -> Rules:
    rules = Rules() if preset_or_file is None else load_rules(preset_or_file)
    changes = {"players": players, "target": target}
    return rules.changed(**{key: value for key, value in changes.items() if value is not None})


def _one_of(option: str, typed: str, choices: tuple[str, ...]) -> str:
    if typed.lower() not in choices:
        raise Refusal(say.NO_SUCH_OPTION(option=option, typed=quote(typed), choices=", ".join(choices)))
    return typed.lower()
