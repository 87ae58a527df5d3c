"""Write the static site into a folder, for any web host."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from puffin_bluff.cli.site import find_site, read_site, write_site


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")


def run(arguments: Namespace) -> int:
    write_site(read_site(find_site()), arguments.folder)
    print(f"The site is in {arguments.folder}")
    return 0
