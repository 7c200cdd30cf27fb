"""A stand-in for `cloudflared tunnel --url`, written from its source. It reaches nothing but this machine.

It logs as the real one does. In place of Cloudflare's edge it is a proxy on 127.0.0.1, which keeps the Host
and sets the headers that the edge is documented to set. Its port and process id go in `edge.json`.
"""

import asyncio
import json
import os
import sys
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

NAME = "wattle-gum-kate-queen.trycloudflare.com"
VISITOR = "203.0.113.7"


def install(folder):
    """Make it the only program in a folder, which is then to be the whole PATH."""
    folder.mkdir()
    program = folder / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{Path(__file__).read_text()}")
    program.chmod(0o755)
    return folder


def log(line, level="INF"):
    print(f"2026-01-01T00:00:00Z {level} {line}", file=sys.stderr, flush=True)


async def relay(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    finally:
        writer.close()


async def main(folder, origin, protocol):
    async def visit(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode().split("\r\n")[:-2]
        is_socket = any(line.lower().startswith("upgrade:") for line in head)
        dropped = ("cf-connecting-ip:", *(() if is_socket else ("connection:",)))
        head = [line for line in head if not line.lower().startswith(dropped)]
        head += [f"Cf-Connecting-Ip: {VISITOR}", f"X-Forwarded-For: {VISITOR}", "X-Forwarded-Proto: https"]
        head += [] if is_socket else ["Connection: close"]
        theirs, ours = await asyncio.open_connection(origin.hostname, origin.port)
        ours.write("\r\n".join([*head, "", ""]).encode())
        await asyncio.gather(relay(reader, ours), relay(theirs, writer), return_exceptions=True)

    log("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    assert origin.hostname == "127.0.0.1"
    edge = await asyncio.start_server(visit, "127.0.0.1", 0)
    facts = {"port": edge.sockets[0].getsockname()[1], "pid": os.getpid(), "arguments": sys.argv[1:]}
    facts["variables"] = [name for name in os.environ if name.startswith("TUNNEL_")]
    (folder / "edge.json").write_text(json.dumps(facts))
    lines = ["Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"]
    for line in (*lines, f"https://{NAME}"):
        log(f"|  {line:{len(lines[0])}}  |")
    if protocol == "quic" and (folder / "no-udp").exists():
        sys.exit("Failed to dial a quic connection: timeout: no recent network activity")
    log(f"Registered tunnel connection connIndex=0 location=syd01 protocol={protocol}")
    await edge.serve_forever()


if __name__ == "__main__":
    options = dict(pairwise(sys.argv))
    asyncio.run(main(Path(__file__).parent, urlsplit(options["--url"]), options.get("--protocol", "quic")))
