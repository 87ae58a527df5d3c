"""The options that choose which tests run, and their order."""

from pathlib import Path

BROWSER_TESTS = Path(__file__).with_name("e2e")


def pytest_addoption(parser):
    parser.addoption("--other-engines", action="store_true", help="add Firefox and WebKitGTK")
    parser.addoption("--release", action="store_true", help="add an update from the release")
    parser.addoption("--quick", action="store_true", help="leave out what is slow")


def pytest_report_header(config):
    notes = []
    if config.getoption("--quick"):
        notes.append("Slow tests, and all but a few browser tests, are left out by --quick.")
    if not config.getoption("--other-engines"):
        notes.append("Firefox and WebKitGTK are left out; --other-engines adds them.")
    if not config.getoption("--release"):
        notes.append("The update from the release, built from git, is left out; --release adds it.")
    return notes


def is_wanted(item, config):
    if item.get_closest_marker("other_engines"):
        return config.getoption("--other-engines")
    if item.get_closest_marker("release"):
        return config.getoption("--release")
    if not config.getoption("--quick"):
        return True
    if item.path.is_relative_to(BROWSER_TESTS):
        return item.get_closest_marker("smoke")
    return not item.get_closest_marker("slow")


def turn(item):
    """Tours go before the other browser tests, or the run would end with one worker idle."""
    return item.path.is_relative_to(BROWSER_TESTS), not item.get_closest_marker("tour")


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item, config)])
    items[:] = sorted((item for item in items if is_wanted(item, config)), key=turn)
