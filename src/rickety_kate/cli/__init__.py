"""The `rickety-kate` command: each module named in COMMANDS supplies one subcommand, as `command`."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from rickety_kate.cli.errors import Refusal

COMMANDS = {
    "serve": "Serve the table to browsers, without opening one.",
    "play": "Play a game in the terminal.",
    "review": "Grade one seat of a recorded game, or a folder of them.",
    "rules": "List the presets, or print one as a rules file.",
    "rivals": "List the rivals, with their styles and ratings.",
    "backup": "Copy the database of games to a file.",
    "arena": "Play a duplicate match between two bots.",
    "engine": "Let a bot speak the engine protocol on standard input and output.",
}
IN_ASCII = {
    **dict(zip("♣♦♥♠·–—−‘’“”\N{NO-BREAK SPACE}", "CDHS----''\"\" ", strict=True)),
    "…": "...",
    "±": "+/-",
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    _spell_out_symbols()
    try:
        try:
            _build_app(arguments)(args=arguments, prog_name="rickety-kate")
        finally:
            sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _spell_out_symbols() -> None:
    """Write Q♠ as QS where the terminal has no Unicode, and never crash over what it cannot show."""

    def plainer(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return "".join(IN_ASCII.get(each, "?") for each in error.object[error.start : error.end]), error.end

    codecs.register_error("plainer", plainer)
    # Python assumes UTF-8 in the C locale, which is how people say that they have none.
    in_c_locale = os.environ.get("LC_ALL") in ("C", "POSIX") and "PYTHONIOENCODING" not in os.environ
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if in_c_locale else None, errors="plainer")


def _build_app(arguments: Sequence[str]) -> typer.Typer:
    """Import only the command asked for, so that none waits for another's libraries to load."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_rickety_kate)
    asked = next((word for word in arguments if not word.startswith("-")), None)
    for name, summary in COMMANDS.items():
        command = import_module(f"{__name__}.{name}").command if name == asked else _listed_only
        app.command(name, short_help=summary)(command)
    return app


def _listed_only() -> None:
    """Stands in the help, and in "did you mean", for a command that was not asked for."""


def _rickety_kate(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Rickety Kate, the Australian game of Hearts. With no command, opens the table in your browser."""
    if version:
        from importlib import metadata

        print(f"rickety-kate {metadata.version('rickety-kate')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from rickety_kate.cli.serve import open_table

        open_table()
