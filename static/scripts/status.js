// Tells the player how the start is going: progress, or a plain message.
import { BEYOND_RETRY, MESSAGES, RETRY } from "./messages.js";
import { retry } from "./retry.js";
import { STALL_MS } from "./waiting.js";

const root = document.documentElement;

// From the vaguest cause to the surest. A bad download makes Python fail too, and maybe sooner.
const CAUSES = ["stall", "start", "download", "webassembly", "file"];

export const pageParsed = new Promise((resolve) => {
  document.addEventListener("readystatechange", resolve, { once: true });
});

/** Resolves once the page and its styles are here. A host's own policy may block the watchdog. */
export const pageArrived =
  window.pageArrived ?? new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** Whether this page was loaded by Retry. */
export const isRetry = history.state === "retry";
if (isRetry) history.replaceState(null, "");

export function isReady() {
  return "ready" in root.dataset;
}

export async function showProgress(share) {
  await pageArrived;
  const percent = String(Math.floor(100 * share));
  for (const bar of document.querySelectorAll("[data-boot-progress], .table-progress")) {
    if (bar.getAttribute("aria-valuenow") === percent) return;
    bar.setAttribute("aria-valuenow", percent);
    bar.style.setProperty("--progress", percent / 100);
  }
}

function showMessage(cause) {
  document.querySelector("[data-boot-message]").textContent = cause ? MESSAGES[cause] : "";
  const button = document.querySelector("[data-boot-retry]");
  button.textContent = cause ? RETRY : "";
  button.hidden = !cause || BEYOND_RETRY.includes(cause);
  button.onclick = retry;
}

/** Report a failure, unless it only follows from an earlier one. */
export async function fail(cause, error) {
  await pageArrived;
  if (isReady() || CAUSES.indexOf(cause) <= CAUSES.indexOf(root.dataset.failed)) return;
  if (error) console.error(error);
  root.dataset.failed = cause;
  root.dataset.screen = "title"; // That is where the message goes.
  showMessage(cause);
}

/** Take back a report, since a stall can pass and a second request can succeed. */
export function recover() {
  delete root.dataset.failed;
  showMessage(null);
}

/** Report a stall when the function returned has not been called for a while. */
export function watchForStall() {
  let timer;
  function stillMoving() {
    clearTimeout(timer);
    timer = setTimeout(() => fail("stall"), STALL_MS);
    if (root.dataset.failed === "stall") recover();
  }
  stillMoving();
  return stillMoving;
}
