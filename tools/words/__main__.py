"""Writes locale/messages.pot, brings each catalogue up to date, and lists what they lack."""

import sys
from argparse import ArgumentParser

from tools.toolchain import ROOT, ToolError
from tools.words.catalogue import catalogue_paths, faults, read_catalogue, update
from tools.words.template import TEMPLATE, as_pot, gather

MOST_LISTED = 10


def main() -> int:
    parser = ArgumentParser(prog="run.py words", description=__doc__)
    parser.add_argument("--add", metavar="CODE", help="start a language, such as nl or pt_PT")
    code = parser.parse_args().add
    template = gather()
    TEMPLATE.write_bytes(as_pot(template))
    print(f"{TEMPLATE.relative_to(ROOT)} has {len(template)} messages.")

    added = [TEMPLATE.with_name(f"{code.replace('-', '_')}.po")] if code else []
    is_whole = True
    for path in sorted({*catalogue_paths(), *added}):
        update(path, template)
        if found := list(faults(read_catalogue(path), template)):
            is_whole = False
            print(f"{path.relative_to(ROOT)} has {len(found)} to mend:")
            print(*(f"  {fault}" for fault in found[:MOST_LISTED]), sep="\n")
    return 0 if is_whole else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (ToolError, OSError) as error:
        sys.exit(str(error))
