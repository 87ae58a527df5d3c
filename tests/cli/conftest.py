import pytest

from puffin_bluff.cli import site
from tests.cli.small_site import FILES


@pytest.fixture(autouse=True)
def packaged_site(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("packaged")
    site.write_site(FILES, folder)
    monkeypatch.setattr(site, "PACKAGED_SITE", folder)
    return folder
