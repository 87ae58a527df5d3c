// The service worker's store. A file counts as kept only if it matches its checksum.
import { XzReadableStream } from "xz-decompress";
import { CACHE_NAME } from "./cache-name.js";
import { asUnpacked } from "./packed.js";
import { STALL_MS } from "./waiting.js";

const SLOWEST_BYTES_PER_MS = 30;

/**
 * This version's files by URL. Each has its `key` in the cache, the `size` and `integrity` of the
 * download and, if it is kept unpacked, the `keptIntegrity` of what it unpacks to.
 */
export const files = new Map(FILES.map((file) => [new URL(file.path, location).href, file]));

/** Whatever is stored for `url`, unchecked. It may belong to the version before. */
export function storedCopy(url) {
  return caches.match(files.get(url)?.key ?? url, { cacheName: CACHE_NAME });
}

export async function soundCopy(url) {
  const copy = await storedCopy(url);
  if (!copy) return undefined;
  const digest = await crypto.subtle.digest("SHA-256", await copy.clone().arrayBuffer());
  const integrity = `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
  const file = files.get(url);
  return integrity === (file?.keptIntegrity ?? file?.integrity) ? copy : undefined;
}

export async function discard(url) {
  await (await caches.open(CACHE_NAME)).delete(files.get(url)?.key ?? url);
}

async function missingUrls() {
  const missing = [];
  for (const url of files.keys()) {
    if (!(await soundCopy(url).catch(() => undefined))) missing.push(url);
  }
  return missing;
}

export async function isWhole() {
  return (await missingUrls()).length === 0;
}

async function download(url) {
  const { key, size, integrity, keptIntegrity } = files.get(url);
  const signal = AbortSignal.timeout(STALL_MS + Math.ceil(size / SLOWEST_BYTES_PER_MS));
  // The browser's own cache may have the file already, or a bad copy of it.
  const response = await fetch(url, { integrity, signal }).catch(() =>
    fetch(url, { integrity, signal, cache: "reload" }),
  );
  const kept = keptIntegrity ? asUnpacked(url, new XzReadableStream(response.body)) : response;
  await (await caches.open(CACHE_NAME)).put(key, kept);
}

/** Fetch all that is missing or damaged, and say whether that succeeded. */
export async function repair() {
  const downloads = await Promise.allSettled((await missingUrls()).map(download));
  return downloads.every(({ status }) => status === "fulfilled");
}

export async function dropOtherVersions() {
  const keys = new Set([...files.values()].map(({ key }) => new URL(key, location).href));
  const cache = await caches.open(CACHE_NAME);
  for (const request of await cache.keys()) {
    if (!keys.has(request.url)) await cache.delete(request);
  }
}
