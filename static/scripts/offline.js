// The page's side of working offline. All of it is optional: the game runs if any part is refused.
import { CACHE_NAME } from "./cache-name.js";
import { isReady } from "./status.js";

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // Missing without HTTPS; may throw if storage is blocked.
  } catch {
    return undefined;
  }
}

const workers = OFFLINE ? serviceWorkers() : undefined;

export const isServedFromCache = Boolean(workers?.controller);

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(() => resolve(false), 2000);
  });
}

/** Move to a version that was downloaded earlier, if no other tab still runs this one. */
export async function applyWaitingUpdate() {
  workers.addEventListener("controllerchange", () => isReady() || location.reload());
  const registration = await workers.getRegistration().catch(() => undefined);
  if (registration?.waiting && (await ask(registration.waiting, "take over"))) {
    await new Promise(() => {}); // This page is about to be replaced.
  }
}

/** Hand the files that started the game to the service worker, which then fetches the rest. */
export async function keepForOffline(copies) {
  if (!workers) return;
  try {
    const cache = await caches.open(CACHE_NAME);
    for (const [url, response] of copies) await cache.put(url, response);
    await workers.register("service-worker.js");
  } catch (error) {
    console.info("The game cannot be kept for playing offline.", error);
  }
}
