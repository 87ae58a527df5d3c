"""Checks that many screens share, and one report of all that they find."""

from tools.toolchain import NODE_MODULES

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
# An open dialog makes all else inert. Another palette can change nothing but the contrast.
RUN_AXE = """async (runOnly) => {
    const options = { preload: false, resultTypes: ["violations"], elementRef: false };
    if (runOnly) options.runOnly = runOnly;
    else options.rules = { "target-size": { enabled: true } };
    const top = document.querySelector("dialog[open]") ?? document;
    const { violations } = await axe.run(top, options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
OF_A_PALETTE = ["color-contrast", "link-in-text-block"]


def axe_faults(page, rules=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN_AXE, rules)


def assert_none(found):
    """`found` has the faults of each place that was looked at."""
    assert found, "Nothing was looked at."
    lines = [f"{where}: {fault}" for where, faults in found.items() for fault in faults]
    assert not lines, "\n".join(lines)
