"""`rickety-kate rules`: list the presets, or print a set of rules."""

import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from rickety_kate.cli.errors import Refusal
from rickety_kate.core.descriptions import PRESET_LINES, describe_rules, rules_title
from rickety_kate.core.errors import InvalidRules
from rickety_kate.formats.rules_file import format_rules, load_named_rules
from rickety_kate.sentences import terminal as say


def command(
    preset_or_file: Annotated[
        str | None, typer.Argument(metavar="[PRESET_OR_FILE]", help="Print these rules as a commented file.")
    ] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Say the rules in plain words instead.")] = False,
) -> None:
    """List the presets of house rules, or print one as a file to edit."""
    console = Console(markup=False, highlight=False, emoji=False)
    if preset_or_file is None and not explain:
        console.print(_columns(list(PRESET_LINES.items())))
        console.print(f"\n{say.HOW_TO_PLAY_RULES()}\n{say.HOW_TO_MAKE_RULES()}")
        return
    try:
        name, rules = load_named_rules("rickety-kate" if preset_or_file is None else preset_or_file)
    except InvalidRules as error:
        raise Refusal(str(error)) from None
    if explain:
        console.print(name or str(rules_title(rules)), style="bold", end="\n\n")
        console.print(_columns([(line.topic, line.text) for line in describe_rules(rules)]))
    else:
        # A TOML file is UTF-8, whatever the terminal's encoding.
        sys.stdout.buffer.write(format_rules(rules, name).encode())


def _columns(rows: list[tuple[object, object]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_column()
    for row in rows:
        table.add_row(*map(str, row))
    return table
