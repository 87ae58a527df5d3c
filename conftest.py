"""The option that adds the tests in Firefox and WebKitGTK, which most machines cannot run."""


def pytest_addoption(parser):
    parser.addoption("--other-engines", action="store_true", help="add Firefox and WebKitGTK")


def pytest_report_header(config):
    if not config.getoption("--other-engines"):
        return "Firefox and WebKitGTK are left out; --other-engines adds them."
    return None


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--other-engines"):
        left_out = [item for item in items if item.get_closest_marker("other_engines")]
        items[:] = [item for item in items if item not in left_out]
        config.hook.pytest_deselected(items=left_out)
