// Shows frames in a page that never starts Python. `paint` is the one in the game's snapshot.js.
const dialog = document.querySelector("dialog.dialog");
const content = dialog.querySelector(".dialog-body");
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

let shown = {};

/** Only what differs from the view `before`, since restyling all the cards is most of the cost. */
function repaint(root, view, before) {
  for (const [part, { items, ...properties }] of Object.entries(view)) {
    const { items: earlier = [], ...old } = before[part] ?? {};
    const names = Object.keys({ ...old, ...properties });
    const changed = names.filter((name) => !(name in old && isSame(old[name], properties[name])));
    const changes = Object.fromEntries(changed.map((name) => [name, properties[name] ?? null]));
    if (changed.length) paint(root, { [part]: changes });
    if (items) {
      const copies = [...root.querySelectorAll(`[data-part="${part}"] > template ~ *`)];
      for (const [at, copy] of copies.entries()) {
        if (at < items.length) repaint(copy, items[at], earlier[at]);
        else copy.remove();
      }
      paint(root, { [part]: { items: items.slice(copies.length) } });
    }
  }
}

function openDialog({ template, head, body }) {
  content.append(document.getElementById(`screen-${template}`).content.cloneNode(true));
  paint(dialog, head);
  paint(content, body);
  if (!dialog.open) dialog.showModal();
  (content.querySelector("[autofocus]") ?? content).focus();
  content.scrollTop = 0;
}

window.easel = {
  show(json) {
    const frame = JSON.parse(json);
    repaint(document.documentElement, frame.view, shown);
    shown = { ...shown, ...frame.view };
    document.querySelector("[data-table]").dataset.coachCovers = "";
    document.querySelector(".coach-body").scrollTop = 0;
    content.replaceChildren();
    if (frame.dialog) openDialog(frame.dialog);
    else dialog.close();
    // No snapshot has a field, so `paint` sets only their attributes.
    for (const field of document.querySelectorAll(":is(textarea, select)[value]")) {
      field.value = field.getAttribute("value");
    }
  },

  boxes(selectors) {
    const boxOf = (node) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      return [left, top, width, height];
    };
    const all = (selector) => [...document.querySelectorAll(selector)].map(boxOf);
    return JSON.stringify(Object.fromEntries(selectors.map((each) => [each, all(each)])));
  },

  /** As web/coach_room.py does. */
  noteCovered(names) {
    document.querySelector("[data-table]").dataset.coachCovers = names;
    const words = document.querySelector("[data-coach] p");
    if (words.scrollHeight > words.clientHeight + 1) words.tabIndex = 0;
    else words.removeAttribute("tabindex");
  },
};
