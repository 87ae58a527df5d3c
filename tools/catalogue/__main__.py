"""The command: `python -m tools.catalogue --help`."""

import argparse
import sys
from pathlib import Path
from random import Random

from puffin_bluff.cli.progress import Progress
from puffin_bluff.deals.daily import DAILY_TABLE
from puffin_bluff.deals.deal import GRADED_KINDS
from puffin_bluff.deals.supply import CATALOGUE
from puffin_bluff.deals.tables import DATA_FOLDER
from tools.catalogue.checking import all_claims
from tools.catalogue.writing import extend_daily_table, write_catalogue

SAMPLE_SIZE = 2000


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument(
        "--graded",
        nargs="*",
        choices=GRADED_KINDS,
        metavar="GRADE",
        help="write the lists that the catalogue lacks, and those of each GRADE afresh",
    )
    job.add_argument("--daily", type=int, metavar="YEAR", help="extend the daily table to YEAR")
    job.add_argument("--check", action="store_true", help="grade and solve every listed deal")
    job.add_argument("--simulate", type=int, metavar="N", help="regrade a sample by N games each")
    arguments = parser.parse_args()
    with Progress() as progress:
        if arguments.graded is not None:
            write_catalogue(Path(DATA_FOLDER, CATALOGUE), progress, arguments.graded)
        elif arguments.daily:
            extend_daily_table(Path(DATA_FOLDER, DAILY_TABLE), progress, arguments.daily)
        elif arguments.simulate:
            simulate(arguments.simulate, progress)
        else:
            return check(progress)
    return 0


def check(progress: Progress) -> int:
    claims = list(all_claims())
    faults = []
    for done, claim in enumerate(claims):
        progress.show(f"Checked {done:,} of {len(claims):,} deals")
        if fault := claim.fault():
            faults.append(fault)
    progress.clear()
    print(*faults, f"Checked {len(claims):,} deals; {len(faults):,} are wrong.", sep="\n")
    return 1 if faults else 0


def simulate(games: int, progress: Progress) -> None:
    rng = Random(0)
    claims = rng.sample(list(all_claims()), SAMPLE_SIZE)
    held = 0
    for done, claim in enumerate(claims):
        progress.show(f"Played {done:,} of {len(claims):,} deals")
        held += claim.holds_in_play(games, rng)
    progress.clear()
    print(f"{held:,} of {len(claims):,} deals kept their grade over {games:,} games.")


if __name__ == "__main__":
    sys.exit(main())
