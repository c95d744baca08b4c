"""Starts the server, and tells whoever started it where it is or what stands in the way."""

import contextlib
import errno
import ipaddress
import itertools
import re
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import segno
import typer
from rich.console import Console
from rich.text import Text

from defausse import COMPILED
from defausse._cli.commands.databases import data_folder, default_url, say, without_password
from defausse._cli.commands.sole_launch import AlreadyRunningError, sole_launch
from defausse._server.app import ServerApp
from defausse._server.event_loop import also_accept
from defausse._server.http import page, uvicorn_setup
from defausse._server.settings import Settings
from defausse._server.sharing import addresses, own_page
from defausse._server.sharing.reach import Reach
from defausse._server.sharing.routes import sharing_routes
from defausse._server.sharing.tunnel import TunnelStatus
from defausse._stores.sql.store import SqlStore
from defausse._table.refusal import StorageError
from defausse._toolchain import lack


def checked_proxies(listed: str | None) -> tuple[str, ...]:
    try:
        names = (listed or "").replace(",", " ").split()
        return tuple(str(ipaddress.ip_network(name)) for name in names)
    except ValueError:
        raise typer.TyperException(say("serve-bad-proxy")) from None


def implied_proxies(listener: socket.socket, public_url: str | None) -> tuple[str, ...]:
    """A server with a public address that listens only on loopback is behind a proxy there."""
    host = listener.getsockname()[0]
    return ("127.0.0.1", "::1") if public_url and ipaddress.ip_address(host).is_loopback else ()


def checked_public_url(url: str | None) -> str | None:
    if url is None:
        return None
    if not re.fullmatch(r"https?://[^/\s?#][^\s?#]{0,500}", url) or not url.isprintable():
        raise typer.TyperException(say("serve-bad-public-url"))
    return url.rstrip("/") + "/"


def listen(host: str, port: int) -> socket.socket:
    try:
        return addresses.listen(host, port)
    except (OSError, UnicodeError) as error:
        in_use = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        key = "serve-port-in-use" if in_use else "serve-cannot-listen"
        cause = getattr(error, "strerror", None) or str(error)
        raise typer.TyperException(say(key, host=host, port=str(port), cause=cause)) from None


def open_storage(url: str | None) -> SqlStore:
    try:
        return SqlStore(url or default_url(create=True))
    except (StorageError, OSError) as error:
        shown = without_password(url or default_url())
        message = say("serve-bad-database", database=shown, cause=str(error))
        raise typer.TyperException(message) from None


@dataclass
class OwnComputer:
    """What a launch does for the person at the computer, and a server in a rack does without."""

    secret: str | None = None
    browser: bool = False
    note_address: Callable[[str], object] = lambda home: None

    def open_page(self, home: str) -> None:
        if self.browser and self.secret:
            webbrowser.open(own_page.link(home, self.secret))


@contextlib.contextmanager
def own_computer(database: str | None, *, browser: bool) -> Iterator[OwnComputer]:
    """Sets up the computer's own page. A second launch only brings that page back, and exits."""
    computer = OwnComputer(browser=browser)
    with contextlib.ExitStack() as held:
        try:
            if browser or database is None:
                folder, url = data_folder(create=True), database or default_url()
                computer.secret = own_page.load_secret(folder)
                if url.startswith("sqlite"):  # several servers may share any other database
                    computer.note_address = held.enter_context(sole_launch(folder, url))
        except OSError as error:
            details = {"folder": str(data_folder()), "cause": error.strerror or str(error)}
            raise typer.TyperException(say("serve-bad-folder", **details)) from None
        except AlreadyRunningError as first:
            message = say("serve-already-running", address=first.home)
            if not browser:
                raise typer.TyperException(message) from None
            print(message, flush=True)
            computer.open_page(first.home)
            raise typer.Exit from None
        yield computer


def run(
    listener: socket.socket,
    storage: SqlStore,
    settings: Settings,
    computer: OwnComputer,
    *,
    lan: bool,
    share: bool,
) -> None:
    reach = Reach(settings, listener, also_accept, _announce)
    app = ServerApp(storage, settings, sharing_routes(reach, share=share))
    own = addresses.own_address(listener)
    server = uvicorn_setup.Server(app)
    computer.note_address(own)
    threading.Thread(target=computer.open_page, args=[own], daemon=True).start()
    _welcome(own, settings.address, lan=lan, share=share)
    server.run_on(listener)


def _announce(tunnel: TunnelStatus) -> None:
    details = {"program": tunnel.program or "", "link": tunnel.link or ""}
    message = say(f"serve-tunnel.{tunnel.stage}", **details)
    with contextlib.suppress(OSError):  # its terminal may have been closed
        print(f"{message}\n{tunnel.detail}".strip(), flush=True)


def _welcome(own: str, shared: str | None, *, lan: bool, share: bool) -> None:
    print(say("serve-ready", address=own))
    if shared:
        print(say("serve-others", address=shared))
        if lan:
            _print_qr(shared)
    elif lan or not share:
        print(say("serve-no-network" if lan else "serve-alone"))
    if not COMPILED:
        print(say(f"serve-interpreted.{lack()}"))
    if not page.BUILT.is_dir():
        print(say("serve-no-page"))
    print(say("serve-stop"), flush=True)


def _print_qr(link: str) -> None:
    """Prints a QR code in black and white, as some of a terminal's themes would invert it."""
    black, white = "color(16)", "color(231)"  # no theme changes these, unlike the first sixteen
    console = Console(force_terminal=True, color_system="256", no_color=False, soft_wrap=True)
    rows = [tuple(row) for row in segno.make_qr(link).matrix_iter()]
    if "utf" in console.encoding:  # half blocks make it small enough for a window
        for top, bottom in itertools.zip_longest(rows[::2], rows[1::2], fillvalue=rows[0]):
            blocks = (" ▄▀█"[2 * above + below] for above, below in zip(top, bottom, strict=True))
            console.print(Text("".join(blocks), f"{black} on {white}"))
    else:
        for row in rows:
            console.print(Text.assemble(*(("  ", f"on {black if on else white}") for on in row)))
