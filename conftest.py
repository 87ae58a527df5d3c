"""The options that choose which tests run, and the fixtures that every kind of test may share."""

import gc
import os
from collections import Counter
from pathlib import Path

import pytest

from puffin_bluff.app import background
from puffin_bluff.cli.site import write_site
from puffin_bluff.policies import companions, policy
from tests import samples
from tools.checks import SITE_VARIABLE
from tools.site.build import build_site

BROWSER_TESTS = Path(__file__).with_name("e2e")
# Each option adds the tests that have the marker of its name.
EXTRAS = {
    "other_engines": "Firefox and WebKitGTK",
    "release": "an update from the release, built from git",
    "thorough": "the wheel, and the whole of each check that is otherwise sampled",
}


def flag_of(extra):
    return f"--{extra.replace('_', '-')}"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out what is slow")
    for extra, adds in EXTRAS.items():
        parser.addoption(flag_of(extra), action="store_true", help=f"add {adds}")


def pytest_configure(config):
    samples.IS_THOROUGH = config.getoption("thorough")


def pytest_report_header(config):
    if config.getoption("quick"):
        return "--quick runs one case of each test, no slow one, and few in a browser."
    left_out = (extra for extra in EXTRAS if not config.getoption(extra))
    return [f"{flag_of(extra)} would add {EXTRAS[extra]}." for extra in left_out]


def is_wanted(item, config, cases_seen):
    for extra in EXTRAS:
        if item.get_closest_marker(extra):
            return config.getoption(extra)
    if not config.getoption("quick"):
        return True
    if item.path.is_relative_to(BROWSER_TESTS):
        return item.get_closest_marker("smoke")
    cases_seen[test := item.nodeid.partition("[")[0]] += 1
    return cases_seen[test] == 1 and not item.get_closest_marker("slow")


def pytest_collection_modifyitems(config, items):
    cases_seen = Counter()
    wanted = dict.fromkeys(item for item in items if is_wanted(item, config, cases_seen))
    config.hook.pytest_deselected(items=[item for item in items if item not in wanted])
    items[:] = wanted
    gc.freeze()  # Or the solver's garbage would make Python look through all the tests again.


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The exported site's folder. Set PUFFIN_BLUFF_SITE to use one that is already built."""
    if built := os.environ.get(SITE_VARIABLE):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    write_site(build_site(), folder)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _remembered_games():
    """A desk thinks until no work is left, so it pays for par and the puffin. It pays only once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(background, "solve_in_steps", remembering(background.solve_in_steps))
        play_fair = remembering(background.play_fair)
        for module in (background, policy, companions):
            patch.setattr(module, "play_fair", play_fair)
        yield


def remembering(search):
    found = {}

    def remembered(opening, **options):
        if (question := (opening, *options.items())) not in found:
            found[question] = yield from search(opening, **options)
        yield
        return found[question]

    return remembered
