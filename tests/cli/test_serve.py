import gzip
import os
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import pytest

from puffin_bluff.cli import export, site
from puffin_bluff.cli.main import main
from puffin_bluff.cli.server import SiteServer
from tests.cli.small_site import FILES, PAGE, WASM


@pytest.fixture
def server():
    with SiteServer(FILES, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def ask(port, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response, response.read()


def start_command(packaged_site, *words):
    program = (
        "import sys, pathlib, signal; from puffin_bluff.cli import main, site;"
        # Tests that a shell runs in the background hand down a Ctrl+C that is ignored.
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "site.PACKAGED_SITE = pathlib.Path(sys.argv.pop(1)); sys.exit(main.main())"
    )
    return subprocess.Popen(
        [sys.executable, "-c", program, packaged_site, *words],
        env=os.environ | {"PYTHONPATH": str(Path(site.__file__).parents[2])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_files_are_compressed_typed_and_cached_by_their_hash(server):
    response, body = ask(server.server_address[1], f"/{WASM}", **{"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(body) == FILES[WASM]
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]


def test_the_page_is_always_fresh_and_plain_unless_gzip_is_accepted(server):
    response, body = ask(server.server_address[1], "/?from=home")
    assert (body, response.headers["Cache-Control"]) == (PAGE, "no-cache")
    response, body = ask(server.server_address[1], "/", "HEAD")
    assert (body, response.headers["Content-Length"]) == (b"", str(len(PAGE)))


@pytest.mark.parametrize("path", ["/missing", "/assets/", "/../index.html", "/%00", "/%ff"])
def test_nothing_else_is_served(server, path):
    assert ask(server.server_address[1], path)[0].status == 404


def test_a_taken_port_gets_one_line(server, capsys):
    port = server.server_address[1]
    assert main(["--port", str(port), "--no-browser"]) == 2
    expected = f"puffin-bluff: Port {port} is in use. Choose another with --port.\n"
    assert capsys.readouterr().err == expected


@pytest.mark.parametrize("port", ["-1", "65536", "http", "", "9" * 5000])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--port", port])
    assert stop.value.code == 2
    assert "is not a number from 0 to 65535" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_the_command_prints_its_loopback_address_and_stops_quietly(packaged_site):
    with start_command(packaged_site, "--port", "0", "--no-browser") as command:
        try:
            address = command.stdout.readline().split("http://127.0.0.1:")[1]
            assert ask(int(address.split("/")[0]), "/")[1] == PAGE
        finally:
            command.send_signal(signal.SIGINT)
        assert (command.stderr.read(), command.wait()) == ("", 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGPIPE convention")
def test_a_reader_that_leaves_is_no_error(packaged_site):
    with start_command(packaged_site, "deal", "--kind", "random", "--count", "300") as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == ("", 141)


def test_ctrl_c_ends_a_command_without_a_traceback(monkeypatch, capsys):
    def interrupted(arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(export, "run", interrupted)
    assert main(["export", "anywhere"]) == 130
    assert capsys.readouterr().err == ""
