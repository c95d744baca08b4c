"""Where the server listens, and the addresses at which browsers reach it."""

import ipaddress
import os
import socket

import ifaddr


def listen(host: str, port: int) -> socket.socket:
    """Opens a listening socket, or raises `OSError`. Connections wait in it until it is served."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    family, kind, protocol, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # on Windows this would share a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # or closing waits on a client that never reads
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 30_000)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def own_address(listener: socket.socket) -> str:
    """The home page, from this computer."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = "127.0.0.1" if listener.family == socket.AF_INET else "::1"
    return home_page(host, port)


def network_address(listener: socket.socket) -> str | None:
    """The home page, from another device; None when none can reach it."""
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    if bound.is_unspecified:
        host = home_host()
    return None if host is None or bound.is_loopback else home_page(host, port)


def home_host() -> str | None:
    """This computer's address on the home network."""
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    return likeliest_at_home([ip for ip in own if isinstance(ip, str)])


def likeliest_at_home(addresses: list[str]) -> str | None:
    """Home routers mostly hand out 192.168, while 172 is mostly a bridge to containers."""

    def doubt(address: str) -> int:
        # VirtualBox and libvirt make these two networks inside the computer.
        if address.startswith(("192.168.56.", "192.168.122.")):
            return 4
        return (
            0
            if address.startswith("192.168.")
            else {"10": 1, "172": 3}.get(address.split(".")[0], 2)
        )

    usable = [one for one in addresses if not one.startswith(("127.", "169.254."))]
    return min(usable, key=doubt, default=None)


def home_page(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
