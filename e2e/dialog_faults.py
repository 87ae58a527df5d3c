"""What can be wrong with an open dialog: cut off, or with a control too small."""

DIALOG_FAULTS = """() => {
    const dialog = document.querySelector("dialog[open]");
    if (!dialog) return [];
    const frame = dialog.getBoundingClientRect();
    const faults = frame.top < 0 || frame.bottom > innerHeight ? ["off the screen"] : [];
    const parts = "button, input, label, a, p, h2, h3, dt, dd, td";
    for (const element of dialog.querySelectorAll(parts)) {
        const box = element.getBoundingClientRect();
        const small = element.matches("button:not(.day), input")
            && Math.min(box.width, box.height) < 43.9;
        const cut = box.left < frame.left || box.right > frame.right
            || element.scrollWidth > element.clientWidth + 1;
        if (box.width && (small || cut)) faults.push(element.outerHTML);
    }
    return faults;
}"""


def assert_none(found):
    lines = [f"{where}: {fault}" for where, faults in found.items() for fault in faults]
    assert not lines, "\n".join(lines)
