// Tells the player how the start is going: progress, or a plain message.
const root = document.documentElement;

const STALL_MS = 20_000;
const MESSAGES = {
  file: "This game cannot run from a file. Please open it from a web address.",
  webassembly:
    "This game needs WebAssembly, which this browser lacks or has switched off. " +
    "In Lockdown Mode, you can make an exception for this site.",
  download: "The game could not be downloaded. Please check your connection.",
  stall: "The game is taking a long time to arrive. You can keep waiting, or try again.",
  start: "Sorry, the game could not start. If trying again does not help, a newer browser may.",
};
const BEYOND_RETRY = ["file", "webassembly"];

/** Resolves once the whole page has been read. */
export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** Whether this page was loaded by Retry. */
export const isRetry = history.state === "retry";
if (isRetry) history.replaceState(null, "");

export function isReady() {
  return "ready" in root.dataset;
}

export async function showProgress(share) {
  await parsed;
  const bar = document.querySelector("[data-boot-progress]");
  const percent = String(Math.floor(100 * share));
  if (bar.getAttribute("aria-valuenow") === percent) return;
  bar.setAttribute("aria-valuenow", percent);
  bar.style.setProperty("--progress", percent / 100);
}

async function showMessage(cause) {
  await parsed;
  document.querySelector("[data-boot-message]").textContent = cause ? MESSAGES[cause] : "";
  const retry = document.querySelector("[data-boot-retry]");
  retry.hidden = !cause || BEYOND_RETRY.includes(cause);
  retry.onclick = () => {
    history.replaceState("retry", ""); // It outlives the reload, even with storage blocked.
    location.reload();
  };
}

/** Report a failure, unless it only follows from an earlier one. */
export function fail(cause, error) {
  const earlier = root.dataset.failed;
  if (isReady() || (earlier && earlier !== "stall")) return;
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
