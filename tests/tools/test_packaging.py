"""Builds the sdist, a wheel from it, and uses that wheel far from the checkout and from Node."""

import os
import subprocess
import sys
import venv

import pytest

from puffin_bluff.cli.site import read_site
from tools.site.build import build_site
from tools.toolchain import ROOT


@pytest.mark.thorough
def test_a_wheel_made_from_the_sdist_exports_the_same_site(tmp_path):
    """The sdist has no cache, so this also shows that the same sources give the same bytes."""
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, **changes):
        subprocess.run(command, cwd=tmp_path, env=variables | changes, check=True)

    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", wheel, PATH=str(programs))
    run(programs / "puffin-bluff", "export", "site", PATH=str(programs))
    run(programs / "puffin-bluff", "solve", "--deal", "1", PATH=str(programs))

    exported, built = read_site(tmp_path / "site"), build_site()
    assert sorted(exported) == sorted(built)
    assert [name for name in built if exported[name] != built[name]] == []
