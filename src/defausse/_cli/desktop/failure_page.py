"""Shows in the browser why the app could not start.

The page is served, not saved: the disk may be the cause, and some browsers cannot open files.
"""

import html
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from defausse._cli.commands.databases import say
from defausse._words import system_language

_PATIENCE_SECONDS = 30

_PAGE = """<!doctype html>
<html lang="{language}"><meta charset="utf-8"><title>{title}</title>
<body style="font: 1.2rem/1.5 system-ui; max-width: 34em; margin: 15vh auto; padding: 0 1em;
  background: #f8f0df; color: #1b2347">
<h1>{title}</h1><p><b>{cause}</b></p><p>{advice}</p>
"""


def show_failure(cause: str) -> None:
    """Shows the cause in a browser, and returns once that has the page or cannot be opened."""
    page = _PAGE.format(
        language=system_language(),
        title=say("serve-app-failed"),
        cause=html.escape(cause[:1].upper() + cause[1:]),
        advice=say("serve-app-failed.advice"),
    )
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page.encode(errors="replace"))
            done.set()

        def log_message(self, format: str, *args: object) -> None:
            """Logs nothing, as there may be no standard error."""

    def open_browser() -> None:
        if not webbrowser.open(f"http://127.0.0.1:{server.server_port}/"):
            done.set()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        for work in (server.serve_forever, open_browser):
            threading.Thread(target=work, daemon=True).start()
        done.wait(_PATIENCE_SECONDS)
        server.shutdown()
