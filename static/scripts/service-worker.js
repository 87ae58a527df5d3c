// Keeps one whole version of the site. A new version installs beside it, fetching only the files
// whose hashes changed. The old files stay until a page of the new version is the only one open.
import {
  discard,
  dropOtherVersions,
  files,
  isWhole,
  repair,
  soundCopy,
  storedCopy,
} from "./kept-files.js";

const { registration } = self;
const { scope } = registration;
const PAGE_URL = scope + PAGE_PATH;

function isPage(url) {
  return [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);
}

function html(body) {
  return new Response(body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** The page is kept under a hashed name too, so that it always matches the files it names. */
async function page(request) {
  const kept = await soundCopy(PAGE_URL).catch(() => undefined);
  if (kept) return html(await kept.blob());
  return fetch(request).catch(() => html(WATCHDOG_PAGE));
}

async function file(request) {
  if (request.cache === "reload") return fileForRetry(request);
  return (await storedCopy(request.url).catch(() => undefined)) ?? fetch(request);
}

/** The start has failed once, so this time nothing is taken on trust. */
async function fileForRetry(request) {
  const kept = await soundCopy(request.url).catch(() => undefined);
  if (kept) return kept;
  await discard(request.url).catch(console.info);
  const response = await fetch(request);
  // The host has moved on to another version, whose page is the one to ask for.
  if (response.status === 404 && files.has(request.url)) await discard(PAGE_URL);
  return response;
}

async function isAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => isPage(tab.url)).length <= 1;
}

let repairing;

/** What a page may ask. */
const ANSWERS = {
  check: isWhole,
  repair() {
    repairing ??= repair().finally(() => {
      repairing = undefined;
    });
    return repairing;
  },
  async tidy() {
    if ((await isAlone()) && !registration.installing && !registration.waiting) {
      await dropOtherVersions();
    }
  },
  // Only a refusal is answered: the browser may put a takeover off, and itself tells when it comes.
  async "take over"() {
    if (!(await isAlone())) return false;
    self.skipWaiting();
  },
};

async function answer({ data, ports }) {
  const reply = await ANSWERS[data]?.();
  if (reply !== undefined) ports[0].postMessage(reply);
}

async function install() {
  if (!(await repair())) throw new Error("Some files could not be fetched.");
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (isPage(request.url)) {
    event.respondWith(page(request));
  } else if (files.has(request.url) || request.url.startsWith(`${scope}assets/`)) {
    event.respondWith(file(request));
  }
});
