// How the page reaches its service worker. The game runs whether or not that answers.
const WORKER_URL = new URL("service-worker.js", location).href;

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // Missing without HTTPS; may throw if storage is blocked.
  } catch {
    return undefined;
  }
}

export const workers = OFFLINE ? serviceWorkers() : undefined;

// The site that ours lies in may have a worker too, which controls this page until ours does.
export const isServedFromCache = workers?.controller?.scriptURL === WORKER_URL;

export async function ownRegistration() {
  const registration = await workers.getRegistration();
  return registration?.scope === new URL("./", WORKER_URL).href ? registration : undefined;
}

export function register() {
  return workers.register(WORKER_URL);
}

/** The worker's answer, which may never come. */
export function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
