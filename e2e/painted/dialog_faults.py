"""What can be wrong with an open dialog: cut off, or with a control too small or covered."""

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
OUT_OF_REACH = """() => {
    const dialog = document.querySelector("dialog[open]");
    const frame = dialog.getBoundingClientRect();
    const shown = (selector) =>
        [...dialog.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const isCut = (node) => {
        const { left, right } = node.getBoundingClientRect();
        return left < frame.left || right > frame.right || node.scrollWidth > node.clientWidth + 1;
    };
    const isCovered = (node) => {
        node.scrollIntoView({ block: "center" });
        const { x, y, width, height } = node.getBoundingClientRect();
        return [0.15, 0.5, 0.85].some((down) =>
            !node.contains(document.elementFromPoint(x + width / 2, y + height * down)));
    };
    const isBroken = (day) => day.firstElementChild.getClientRects().length > 1;
    return [
        ...shown("button, label, p, h2, h3, dt, dd, td, .picture").filter(isCut),
        ...shown("button, input, a").filter(isCovered),
        ...shown(".day").filter(isBroken),
    ].map((node) => node.outerHTML.slice(0, 160));
}"""
