// Shows the table as Python last described it, until Python is back. It knows no rule: a snapshot
// is a view, as app/view.py defines one. And it is only a cache, so any doubt means no snapshot.
const KEY = "puffin-bluff:snapshot";

/** Changes with the game's version, the language, the view, and each record behind the view. */
function checksum(view, keys) {
  const records = keys.map((key) => localStorage.getItem(key));
  const text = JSON.stringify([VERSION, window.words.language, view, records]);
  let hash = 0;
  for (let at = 0; at < text.length; at++)
    hash = (Math.imul(hash, 65599) + text.charCodeAt(at)) | 0;
  return hash;
}

/** `view` is JSON, and `keys` name the stored records that it shows. */
export function keepSnapshot(view, ...keys) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ checksum: checksum(view, keys), keys, view }));
  } catch {
    // Storage is blocked or full, and the next visit waits for Python.
  }
}

export function discardSnapshot() {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, so it holds none.
  }
}

/** The view as JSON, unless it is missing, stale or damaged. */
export function soundSnapshot() {
  try {
    const snapshot = JSON.parse(localStorage.getItem(KEY));
    return snapshot.checksum === checksum(snapshot.view, snapshot.keys) ? snapshot.view : undefined;
  } catch {
    return undefined;
  }
}

function write(element, name, value) {
  const isAbsent = value === null || value === false;
  if (name === "items") {
    const model = element.querySelector(":scope > template").content.firstElementChild;
    for (const view of value) paint(element.appendChild(model.cloneNode(true)), view);
  } else if (name === "text") element.textContent = value;
  else if (name.startsWith("--")) element.style.setProperty(name, isAbsent ? "" : value);
  else if (isAbsent) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** As web/painter.py paints a first view. */
export function paint(root, view) {
  for (const [part, properties] of Object.entries(view)) {
    const selector = `[data-part="${part}"]`;
    const element = root.matches(selector) ? root : root.querySelector(selector);
    for (const [name, value] of Object.entries(properties)) write(element, name, value);
  }
}
