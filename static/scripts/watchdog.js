// Lies in the page itself, and watches the three files without which no other script could show a
// message: the page, the boot script and the style sheet. So it makes and styles its own.
import { firstLanguage } from "./language.js";
import { BEYOND_RETRY, MESSAGES, RETRY } from "./messages.js";
import { retry } from "./retry.js";
import { STALL_MS, within } from "./waiting.js";

const NAME = "Puffin Bluff Solitaire";

function element(tag, text, style) {
  const made = document.createElement(tag);
  made.textContent = text;
  made.style.cssText = style;
  return made;
}

function giveUp(cause) {
  // Only a new document will do: one that waits for a script or a style sheet is never painted.
  const viewport = document.querySelector("meta[name=viewport]");
  document.open();
  document.close();
  document.head.append(viewport);
  document.title = NAME;
  document.documentElement.lang = firstLanguage.tag;
  document.documentElement.dataset.failed = cause;

  const message = element("p", MESSAGES[cause], "");
  message.dataset.bootMessage = "";
  message.setAttribute("role", "alert");
  const button = element(
    "button",
    RETRY,
    "padding:.6em 2em;border:0;border-radius:2em;background:#c2431c;color:#fff;font:inherit",
  );
  button.dataset.bootRetry = "";
  button.hidden = BEYOND_RETRY.includes(cause);
  button.onclick = retry;

  document.body = element(
    "body",
    "",
    "max-width:22em;margin:14vh auto 0;padding:0 1em;background:#dcefec;color:#22313f;" +
      "font:600 1.2rem/1.35 system-ui,sans-serif;text-align:center",
  );
  document.body.append(element("h1", NAME, "font-size:1.4em"), message, button);
}

/** Each of the three ends in a mark. Checksums would lock out a host that minifies them. */
async function arrivesWhole() {
  const sheetDone = new Promise((resolve) => {
    const done = ({ target }) => target.getAttribute?.("href") === STYLES_PATH && resolve();
    for (const type of ["load", "error"]) document.addEventListener(type, done, true);
  });
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (!window.hasBooted || !document.querySelector("[data-page-end]")) return false;
  await sheetDone;
  return getComputedStyle(document.documentElement).getPropertyValue("--sheet-end") !== "";
}

window.pageArrived = new Promise((resolve) => {
  within(STALL_MS, arrivesWhole()).then((isWhole) => {
    if (!CSS.supports("top", "1cqh")) giveUp("browser");
    else if (isWhole) resolve();
    else giveUp("download");
    if (isWhole === undefined) window.stop(); // WebKit would go on waiting for a hung sheet.
  });
});
