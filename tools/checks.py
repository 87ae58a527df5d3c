"""Runs every check, the quick ones first, and says at the end which failed."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from puffin_bluff.cli.site import write_site
from tools import environment
from tools.environment import PROGRAMS, PYTHON
from tools.site.build import build_site
from tools.toolchain import BUILD, NODE_MODULES, node

SITE_VARIABLE = "PUFFIN_BLUFF_SITE"
TEST_WORKERS = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--quick", action="store_true", help="leave out the slow tests")
    parser.add_argument("--other-engines", action="store_true", help="add Firefox and WebKitGTK")
    parser.add_argument(
        "--public-decks",
        nargs=2,
        type=lambda name: Path(name).resolve(),
        metavar=("DECKS", "SHORTEST"),
        help="check the solver against these published results too",
    )


def run(options: Namespace) -> int:
    for_pytest = list(options.rest)
    if options.quick:
        for_pytest.append("--quick")
    if options.other_engines:
        for_pytest.append("--other-engines")

    environment.prepare(browser=True)
    write_site(build_site(), BUILD / "site")
    os.environ[SITE_VARIABLE] = str(BUILD / "site")

    checks: dict[str, list[str | Path]] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [PROGRAMS / "lint-imports", "--no-logo"],
        "Biome": [node(), NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
    }
    if options.public_decks:
        checks["public decks"] = [PYTHON, "-m", "tools.check_public_decks", *options.public_decks]
    side_by_side = (f"--numprocesses={TEST_WORKERS}", "--dist=worksteal")
    checks["pytest"] = [PYTHON, "-m", "pytest", *side_by_side, *for_pytest]

    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if environment.run(command):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery check passed.")
    return 1 if failed else 0
