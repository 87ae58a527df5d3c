"""The built page's link preview, and the Pages workflow's step that gives it an address."""

import os
import re
import shutil
import subprocess
import sys
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

from puffin_bluff.cli.site import read_site, write_site
from tools.toolchain import ROOT

WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
JOBS = dict(re.findall(r"^  (\w+):\n((?:    .*\n)+)", WORKFLOW.partition("jobs:")[2], re.MULTILINE))


@pytest.fixture(scope="module")
def built(site):
    return read_site(site)


def tags(site):
    page = site["index.html"].decode()
    found = re.findall(r'<meta (?:name|property)="([^"]+)" content="([^"]*)">', page)
    found.append(("title", re.search("<title>(.*?)</title>", page)[1]))
    return {name: unescape(content) for name, content in found}


def test_the_preview_says_what_the_page_does(built):
    said = tags(built)
    assert re.match("Puffin Bluff Solitaire.*Pyramid", said["title"])
    assert (said["og:title"], said["og:description"]) == (said["title"], said["description"])


def test_no_tag_would_lead_a_reader_away_from_a_links_deal(built):
    assert not re.search(rb'"(og:url|twitter:url|canonical)"', built["index.html"])


def test_the_picture_is_as_its_tags_say_and_small(built):
    said = tags(built)
    picture = built[said["og:image"]]
    with Image.open(BytesIO(picture)) as image:
        assert image.size == (int(said["og:image:width"]), int(said["og:image:height"]))
        assert image.get_format_mimetype() == said["og:image:type"]
    assert len(picture) < 250_000


def test_the_workflow_needs_pages_only_to_publish_from_main():
    assert "pages" not in JOBS["test"]
    assert "if: github.ref == 'refs/heads/main' && github.event_name != 'pull" in JOBS["address"]
    assert "needs: test" in JOBS["address"]
    assert "needs: address" in JOBS["publish"]


@pytest.mark.skipif(os.name != "posix", reason="The step is a line of shell.")
def test_the_workflow_changes_the_tested_files_only_by_the_address(built, tmp_path):
    job, address = JOBS["address"], "https://someone.github.io/puffin-bluff"
    [command], [downloaded, uploaded] = (re.findall(f" {k}: (.+)", job) for k in ("run", "path"))
    assert f"path: {downloaded} " in JOBS["test"]
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    write_site(built, tmp_path / downloaded)
    (tmp_path / "python3").symlink_to(os.path.realpath(sys.executable))  # It has no packages.
    variables = {"BASE_URL": address, "PATH": str(tmp_path)}
    subprocess.run(command, shell=True, cwd=tmp_path, env=variables, check=True)
    picture = tags(built)["og:image"]
    page = built["index.html"].replace(picture.encode(), f"{address}/{picture}".encode())
    assert read_site(tmp_path / uploaded) == built | {"index.html": page}
