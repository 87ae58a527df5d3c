// Makes the page look right while Python is still on its way.
import { keepEarlyEvents, takeEarlyEvents } from "./early-input.js";
import { discardSnapshot, keepSnapshot, paint, soundSnapshot } from "./snapshot.js";
import { pageParsed } from "./status.js";

const page = document.documentElement.dataset;

const LINK = new RegExp(`[#&](${LINK_SUBJECTS.join("|")})=`, "i");

/** Storage may be blocked, or hold anything at all. Python is the one to tell the player. */
function fromStorage(read) {
  try {
    return read(localStorage);
  } catch {
    return undefined;
  }
}

export function dressPage() {
  const settings = fromStorage((storage) => JSON.parse(storage.getItem("puffin-bluff:settings")));
  if (matchMedia("(prefers-color-scheme: dark)").matches) page.cloth = "dusk";
  for (const [look, choices] of Object.entries(LOOKS)) {
    if (choices.includes(settings?.[look])) page[look] = settings[look];
  }

  const keys = fromStorage(Object.keys) ?? [];
  const hasGame = keys.some((key) => GAME_KEYS.some((start) => key.startsWith(start)));
  if (hasGame || LINK.test(location.hash)) page.returning = "";
  if (window.top !== window) page.embedded = "";
}

/** What Python needs in order to take over. `shown` is the snapshot that is in the page, if any. */
window.snapshots = {
  shown: undefined,
  keep: keepSnapshot,
  discard: discardSnapshot,
  takeEarlyEvents,
};

/** Once the page is `translated`; and not under a link, which may be about to deal other cards. */
export async function showSnapshot(translated) {
  const view = location.hash ? undefined : soundSnapshot();
  if (!view) return;
  page.screen = "table";
  page.snapshot = "coming";
  await Promise.all([translated, pageParsed]);
  if (!document.querySelector("[data-page-end]")) return; // The watchdog reports that.
  paint(document.documentElement, JSON.parse(view));
  page.snapshot = "shown";
  window.snapshots.shown = view;
  keepEarlyEvents();
}
