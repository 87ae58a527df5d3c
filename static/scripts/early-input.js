// Makes the page seem to listen while Python is on its way, and keeps what it hears for Python.
import { isReady } from "./status.js";

const page = document.documentElement.dataset;

const TABLE_EVENTS = ["pointerdown", "mousedown", "pointerup", "pointercancel", "click", "keydown"];
const TOUCHABLE = "[data-card], [data-pile=stock], button:not([aria-disabled=true])";

const earlyEvents = [];

export function hasEarlyEvents() {
  return earlyEvents.length > 0;
}

function keepEvent(event) {
  if (page.screen !== "table") return; // A message about the start has taken the table's place.
  earlyEvents.push(event);
  if (event.type === "pointerdown" && !event.button) {
    event.target.closest?.(TOUCHABLE)?.setAttribute("data-awaited", "");
  }
}

/** For as long as a snapshot stands in for the table. */
export function keepEarlyEvents() {
  for (const type of TABLE_EVENTS) addEventListener(type, keepEvent);
}

/** All that has happened on the snapshot, in order. */
export function takeEarlyEvents() {
  for (const type of TABLE_EVENTS) removeEventListener(type, keepEvent);
  for (const element of document.querySelectorAll("[data-awaited]")) {
    element.removeAttribute("data-awaited");
  }
  return earlyEvents.splice(0);
}

/** Of the title's buttons, only the last one pressed counts. */
export function rememberEarlyIntent() {
  addEventListener("click", ({ target }) => {
    const button = isReady() ? null : target.closest?.(".title [data-intent]");
    if (!button) return;
    page.earlyIntent = button.dataset.intent;
    page.earlyValue = button.dataset.value ?? "";
  });
}

export function rememberInstallPrompt() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The Menu offers it, rather than a banner over the cards.
    window.installPrompt = event;
  });
}

/** On the title screen, Enter presses whichever main button is on show. */
export function listenForEnter() {
  addEventListener("keydown", (event) => {
    const { key, repeat, target } = event;
    if (key !== "Enter" || repeat || target !== document.body) return;
    if (page.screen !== "title") return;
    const buttons = [...document.querySelectorAll(".title .primary")];
    const main = buttons.find((button) => button.offsetParent);
    event.preventDefault();
    main?.focus(); // From there it passes to the cards, and a screen reader hands over the keys.
    main?.click();
  });
}
