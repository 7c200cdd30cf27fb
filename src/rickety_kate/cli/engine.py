"""`rickety-kate engine`: a bot on standard input and output."""

import json
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from rickety_kate.bots.outside.checked import BotFailure, CheckedBot, attempt
from rickety_kate.bots.outside.loading import BadBot, BotSpec
from rickety_kate.bots.outside.protocol import answer, read_lines
from rickety_kate.cli.errors import Refusal


def command(
    level: Annotated[
        str,
        typer.Option(help="easy, medium, hard or expert; random, network or heuristic; or file.py:Class."),
    ] = "expert",
    seed: Annotated[int, typer.Option(help="With the same seed, a request always gets the same reply.")] = 0,
) -> None:
    """Answer each line of JSON on standard input with one on standard output.

    A request with "analyse": true also gets the expert's worth for each choice.
    A bad request is answered with an error, and the engine goes on until its input ends.
    """
    replies = sys.stdout
    with redirect_stdout(sys.stderr):  # a bot's own prints are not replies
        try:
            spec = BotSpec.parse(level)
        except BadBot as error:
            raise Refusal(str(error)) from None
        for line in read_lines(sys.stdin.buffer):
            try:
                # A fresh bot each time, so that no reply depends on the requests before it.
                reply = answer(CheckedBot(attempt(lambda: spec(seed), None), None), line, seed)
            except BotFailure as failure:
                reply = {"error": f"{spec.name} {failure}"}
            print(json.dumps(reply, separators=(",", ":")), file=replies, flush=True)
