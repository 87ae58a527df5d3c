// Makes the page look right, and seem to listen, while Python is still on its way.
import { isReady } from "./status.js";

const page = document.documentElement.dataset;

const LINK = /[#&](deal|cards|kind|daily|puzzle)=/i;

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
  const hasGame = keys.some((key) => /^puffin-bluff:(game|puzzle):/.test(key));
  if (hasGame || LINK.test(location.hash)) page.returning = "";
  if (window.top !== window) page.embedded = "";
}

/** Keep what comes too soon for Python, which looks for it when it starts. */
export function rememberEarlyInput() {
  addEventListener("click", ({ target }) => {
    const button = isReady() ? null : target.closest?.("[data-intent]");
    if (!button) return;
    page.earlyIntent = button.dataset.intent;
    page.earlyValue = button.dataset.value ?? "";
  });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The Menu offers it, rather than a banner over the cards.
    window.installPrompt = event;
  });
}

/** On the title screen, Enter presses whichever main button is on show. */
export function listenForEnter() {
  addEventListener("keydown", ({ key, repeat, target }) => {
    if (key !== "Enter" || repeat || target !== document.body) return;
    if (page.screen !== "title") return;
    const buttons = [...document.querySelectorAll(".title .primary")];
    buttons.find((button) => button.offsetParent)?.click();
  });
}
