"""`rickety-kate serve`, and plain `rickety-kate`, which also opens the browser."""

import errno
import gc
import http.client
import ipaddress
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from rickety_kate.bots.precompile import precompiling
from rickety_kate.cli.errors import Refusal
from rickety_kate.server import listening

if TYPE_CHECKING:
    from rickety_kate.store.store import Store

DEFAULT_PORT = 5213
_PORT_VARIABLE = "RICKETY_KATE_PORT"
_LOOPBACK = "127.0.0.1"


class _PortBusy(Refusal):
    pass


def command(
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help=f"Where to listen; 0.0.0.0 is everywhere. By default {_LOOPBACK}."
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar=_PORT_VARIABLE, help="0 takes any that is free.")
    ] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="RICKETY_KATE_DATABASE",
            help="sqlite:///PATH or postgresql://USER@HOST/NAME. By default a file in your data folder.",
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, for invite links.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name to answer to. May be repeated.")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS", help="A proxy, or a network, whose X-Forwarded headers are believed."
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]BOT", help="Offer file.py:Class, module:Class or an engine's command."),
    ] = None,
    grace: Annotated[
        float,
        typer.Option(metavar="SECONDS", help="How long before a bot plays for someone who has dropped."),
    ] = 30,
    rate_limits: Annotated[
        float, typer.Option(metavar="FACTOR", help="Multiply the limits on each client, as for a school.")
    ] = 1,
) -> None:
    """Serve the table to browsers. GET /healthz answers 200 when it is ready."""
    if not 0 <= grace <= 86400:
        raise Refusal("--grace must be from 0 to 86400 seconds.")
    if not 1 <= rate_limits <= 1e6:
        raise Refusal("--rate-limits must be from 1 to 1000000.")
    settings = {
        "address": host,
        "public_url": public_url and _origin(public_url),
        "allowed_hosts": tuple(_host_name(name) for name in allow_host or ()),
        "trusted_proxies": tuple(_proxy(address) for address in trust_proxy or ()),
        "bots": _bots(bot or []),
        "grace": grace,
        "rate_limits": rate_limits,
    }
    with _listen(host or _LOOPBACK, port, "choose another with --port") as listener:
        _serve(listener, database, settings, browse=False)


def open_table() -> None:
    """Serve on this machine and open the browser; if the game is already running, open that one."""
    chosen = os.environ.get(_PORT_VARIABLE) or str(DEFAULT_PORT)
    if not (chosen.isdecimal() and len(chosen) <= 5 and int(chosen) <= 65535):
        raise Refusal(f"{_PORT_VARIABLE} must be a number from 0 to 65535.")
    port = int(chosen)
    try:
        listener = _listen(_LOOPBACK, port, f"set {_PORT_VARIABLE} to another")
    except _PortBusy:
        if not _is_running(port):
            raise
        with _store(None) as store:
            address = _owners_address(store, f"http://{_LOOPBACK}:{port}")
        print(f"Rickety Kate is already running: {address}", flush=True)
        webbrowser.open(address)
        return
    # By the first hint or the first expert, the compiling is usually done.
    with listener, precompiling():
        _serve(listener, None, {}, browse=True)


def _serve(listener: socket.socket, database: str | None, settings: dict[str, Any], browse: bool) -> None:
    # Nearly all that starting makes is kept, so looking for garbage meanwhile is time lost.
    gc.set_threshold(200_000)
    with _store(database) as store:
        from rickety_kate.server.serving import serve
        from rickety_kate.server.settings import Settings

        def ready() -> None:
            address = _local_origin(listener)
            # The owner's key is for a person at a terminal. Anything else may be a log.
            if browse or sys.stdout.isatty():
                address = _owners_address(store, address)
            print(f"Rickety Kate is at {address}")
            print(f"Games are kept in {store.database.name}. Press Ctrl-C to stop.", flush=True)
            if browse:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
        logging.getLogger("rickety_kate.server" if browse else "rickety_kate").setLevel(logging.INFO)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the database is closed
        try:
            serve(store, Settings(**settings), listener, ready)
        except KeyboardInterrupt:
            print("\nStopped. Every game is saved.")


@contextmanager
def _store(database: str | None) -> Iterator["Store"]:
    from rickety_kate.app.ports.storage import StoreError
    from rickety_kate.store.store import Store

    try:
        with closing(Store(database)) as store:
            yield store
    except StoreError as error:
        raise Refusal(str(error)) from None


def _listen(address: str, port: int, advice: str) -> socket.socket:
    try:
        return listening.bind(address, port)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise _PortBusy(f"Port {port} is in use by another program: stop that, or {advice}.") from None
        cause = (getattr(error, "strerror", None) or "it is not an address").lower()
        raise Refusal(f"Cannot listen on {address!r:.80}, port {port} ({cause}).") from None


def _is_running(port: int) -> bool:
    # The wait is for one that has taken the port and is still starting.
    with closing(http.client.HTTPConnection(_LOOPBACK, port, timeout=5)) as connection:
        try:
            connection.request("GET", "/healthz")
            return b'"app":"rickety-kate"' in connection.getresponse().read(200)
        except (OSError, http.client.HTTPException):
            return False


def _local_origin(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    address = {"0.0.0.0": _LOOPBACK, "::": "::1"}.get(address, address)
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _owners_address(store: "Store", origin: str) -> str:
    from rickety_kate.server.machine import owner_key

    return f"{origin}/?key={owner_key(store)}"


def _bots(options: list[str]) -> dict[str, Any]:
    from rickety_kate.bots.outside.loading import BadBot
    from rickety_kate.server.outside_bots import outside_bots

    try:
        return outside_bots(options)
    except BadBot as error:
        raise Refusal(str(error)) from None


def _origin(url: str) -> str:
    """As a browser would write it in its Origin header."""
    unreadable = Refusal("--public-url must be an address with no path, like https://cards.example.org.")
    try:
        parts = urlsplit(url.strip().lower())
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        name = parts.netloc.removesuffix(f":{usual_port}" if parts.port == usual_port else "")
        name = name.encode("idna").decode()
    except (ValueError, KeyError):
        raise unreadable from None
    if not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment or "@" in name:
        raise unreadable
    return f"{parts.scheme}://{name}"


def _host_name(typed: str) -> str:
    from rickety_kate.server.names import host_name

    if name := host_name(typed.strip()):
        return name
    raise Refusal(f"--allow-host takes a bare name, like cards.example.org, not {typed!r:.80}.")


def _proxy(typed: str) -> str:
    try:
        return str(ipaddress.ip_network(typed.strip(), strict=False))
    except ValueError:
        raise Refusal(
            f"--trust-proxy takes an address or a network, like 10.0.0.0/8, not {typed!r:.80}."
        ) from None
