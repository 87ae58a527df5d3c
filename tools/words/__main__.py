"""Writes locale/messages.pot, or else builds the site in another language."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.toolchain import ROOT, ToolError
from tools.words.pseudo import write_pseudo_po
from tools.words.template import TEMPLATE, as_pot, gather


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.words", description=__doc__)
    language = parser.add_mutually_exclusive_group()
    language.add_argument("--build", type=Path, metavar="FILE.po", help="build in this language")
    language.add_argument("--pseudo", action="store_true", help="build in the pseudo-language")
    parser.add_argument("--out", type=Path, metavar="DIR", help="where the site goes")
    options = parser.parse_args()
    if bool(options.build or options.pseudo) != bool(options.out):
        parser.error("--out goes with --build or --pseudo, and each of them needs it")

    if options.out:
        with TemporaryDirectory() as scratch:
            _build(options.build or write_pseudo_po(Path(scratch)), options.out)
        print(f"The site is in {options.out}")
    else:
        template = gather()
        TEMPLATE.write_bytes(as_pot(template))
        print(f"{TEMPLATE.relative_to(ROOT)} has {len(template)} messages.")


def _build(catalogue: Path, folder: Path) -> None:
    sys.path.insert(0, str(ROOT / "game"))
    from puffin_bluff.cli.site import write_site
    from tools.site.build import build_site

    write_site(build_site(catalogue=catalogue), folder)


if __name__ == "__main__":
    try:
        main()
    except (ToolError, OSError) as error:
        sys.exit(str(error))
