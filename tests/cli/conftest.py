import io

import pytest

from puffin_bluff.cli import site
from puffin_bluff.cli.main import main
from tests.cli.small_site import FILES


@pytest.fixture(autouse=True)
def packaged_site(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("packaged")
    site.write_site(FILES, folder)
    monkeypatch.setattr(site, "PACKAGED_SITE", folder)
    return folder


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status = main(["solve", *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
