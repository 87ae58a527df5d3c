"""Serve the game and open it in a browser."""

import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from threading import Thread

from puffin_bluff.cli.server import SiteServer
from puffin_bluff.cli.site import find_site, read_site
from puffin_bluff.words.language import quoted

DEFAULT_PORT = 8013  # Fixed, because a browser keeps saved games apart for each port.
LAST_PORT = 65535


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="default: this computer only"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: Namespace) -> int:
    with SiteServer(read_site(find_site()), arguments.host, arguments.port) as server:
        serve(server, open_browser=not arguments.no_browser)
    return 0


def serve(server: SiteServer, *, open_browser: bool) -> None:
    """Serve until Ctrl+C."""
    try:
        print(f"Puffin Bluff Solitaire is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # In a thread, because a text browser would not return.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    except KeyboardInterrupt:
        print()


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= len(str(LAST_PORT)) and int(text) <= LAST_PORT):
        raise ArgumentTypeError(f"{quoted(text)} is not a number from 0 to {LAST_PORT}")
    return int(text)
