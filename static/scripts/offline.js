// Keeps the offline copy whole, and tells Python the truth about it in `html[data-offline-copy]`.
import { CACHE_NAME } from "./cache-name.js";
import { catchUp, isOutdated, takeUpdate } from "./updates.js";
import { within } from "./waiting.js";
import { ask, ownRegistration, register, workers } from "./worker-link.js";

const CHECK_MS = 10_000;
const ATTEMPT_MS = 60_000;
const RETRIES_MS = [2000, 5000, 15_000, 60_000, 300_000];

const page = document.documentElement.dataset;
let isBusy = false;
let retryTimer;

function report(state) {
  page.offlineCopy = state;
  dispatchEvent(new Event("offlinecopychange"));
}

/** Resolves when the worker that is installing, if there is one, has succeeded or failed. */
async function installed({ installing }) {
  while (installing?.state === "installing") {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  }
}

async function makeWhole() {
  const known = await ownRegistration();
  if (known?.active && (await within(CHECK_MS, ask(known.active, "check")))) {
    if (!isOutdated) ask(known.active, "tidy");
    return true;
  }
  report("saving");
  const registration = known?.active ? known : await register();
  if (registration.active && (await ask(registration.active, "repair"))) return true;
  // A first visit; or else the host may have a newer version, and no longer the missing files.
  await installed(registration);
  if (known?.active) await takeUpdate();
  const worker = registration.active ?? registration.waiting;
  return Boolean(worker) && ask(worker, "check");
}

async function keepWhole(failures = 0) {
  if (isBusy) return;
  isBusy = true;
  clearTimeout(retryTimer);
  report("checking");
  const state = await within(ATTEMPT_MS, makeWhole()).then(
    (isWhole) => (isWhole ? "whole" : "incomplete"),
    (error) => (error.name === "SecurityError" ? "impossible" : "incomplete"),
  );
  isBusy = false;
  report(state);
  if (state !== "whole" && failures < RETRIES_MS.length) {
    retryTimer = setTimeout(() => keepWhole(failures + 1), RETRIES_MS[failures]);
  }
}

/** Spare the worker from fetching again what the page has just fetched. */
async function handOver(copies) {
  const cache = await caches.open(CACHE_NAME);
  for (const [url, response] of await copies) await cache.put(url, response);
}

/** Once a worker takes over, WebKit fetches a card's art anew as it next moves, and it blinks. */
function reloadArt() {
  for (const { name, initiatorType } of performance.getEntriesByType("resource")) {
    if (initiatorType === "css" && name.endsWith(".svg")) new Image().src = name;
  }
}

/** `copies` promises [URL, response] pairs. */
export async function keepForOffline(copies) {
  if (!workers) return report("impossible");
  if (!workers.controller) workers.addEventListener("controllerchange", reloadArt, { once: true });
  await within(CHECK_MS, handOver(copies)).catch(console.info);
  keepWhole();

  for (const type of ["online", "checkofflinecopy"]) addEventListener(type, () => keepWhole());
  let hiddenAt = Date.now();
  document.addEventListener("visibilitychange", async () => {
    if (document.visibilityState !== "visible") {
      hiddenAt = Date.now();
      return;
    }
    await catchUp(Date.now() - hiddenAt);
    keepWhole();
  });
}
