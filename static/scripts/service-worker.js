// Keeps one whole version of the site. A new version installs beside it, fetching only the files
// whose hashes changed, and waits until no game is running on the old one.
import { PrecacheController } from "workbox-precaching";
import { CACHE_NAME } from "./cache-name.js";

// A first install shares what the page has just fetched. An update goes past the browser's cache,
// where one bad copy would fail its checksum at every attempt.
const freshForUpdates = {
  requestWillFetch: ({ request }) =>
    self.registration.active ? new Request(request, { cache: "reload" }) : request,
};

const precache = new PrecacheController({ cacheName: CACHE_NAME, plugins: [freshForUpdates] });
precache.addToCacheList(FILES);

const { scope } = self.registration;

/** The page is kept under a hashed name too, so that it always matches the files it names. */
async function page(request) {
  const kept = await precache.matchPrecache(PAGE_PATH);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return kept ? new Response(kept.body, { headers }) : fetch(request);
}

async function file(request) {
  return (await precache.matchPrecache(request.url)) ?? fetch(request);
}

async function takeOverIfAlone(reply) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => isPage(tab.url)).length <= 1;
  reply.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

function isPage(url) {
  return [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);
}

self.addEventListener("install", (event) => precache.install(event));

self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (isPage(request.url)) event.respondWith(page(request));
  else if (precache.getCacheKeyForURL(request.url)) event.respondWith(file(request));
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOverIfAlone(event.ports[0]));
});
