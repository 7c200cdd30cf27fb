"""The names that this server answers to. Any other may be a stranger's site, pointed at this machine."""

import ipaddress
from urllib.parse import urlsplit

from rickety_kate.server.settings import Settings

# Nobody can register these, so only the home network itself can point them here.
_HOME_SUFFIXES = (".local", ".lan", ".home.arpa", ".internal")


def host_name(host_header: str) -> str:
    try:
        parts = urlsplit(f"//{host_header}")
        _ = parts.port  # raises unless it is a number
    except ValueError:
        return ""
    is_plain = parts.netloc == host_header and "@" not in host_header
    return (parts.hostname or "").rstrip(".") if is_plain else ""


def is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name == "localhost" or name.endswith(".localhost")


def is_ours(name: str, settings: Settings, on_network: bool) -> bool:
    if not name:
        return False
    if is_loopback(name) or _address(name) or name in (*settings.allowed_hosts, settings.address):
        return True
    if settings.public_url and name == urlsplit(settings.public_url).hostname:
        return True
    return on_network and ("." not in name or name.endswith(_HOME_SUFFIXES))


def is_same_origin(origin: str, host_header: str, settings: Settings) -> bool:
    """The scheme is not compared, since a proxy may have changed it."""
    host = host_header.lower()
    return origin.lower() in (f"http://{host}", f"https://{host}", settings.public_url)


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def network_of(address: str) -> str:
    """What counts as one client. An IPv6 household has a whole /64 to pick addresses from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
