// Fetches the large files side by side, and once only, and follows their progress.
import { answerFetches } from "./patches/fetch.js";
import { isRetry } from "./status.js";

/** The size of each file in bytes, by its URL. */
const SIZES = new Map(
  Object.entries(DOWNLOADS).map(([path, size]) => [new URL(path, location).href, size]),
);

async function fetchChecked(url) {
  // What went wrong last time may be a bad copy in the browser's cache.
  const response = await fetch(url, { cache: isRetry ? "reload" : "default" });
  if (!response.ok) throw new Error(`${url} was answered with status ${response.status}`);
  const wasm = "application/wasm";
  if (!url.endsWith(".wasm") || response.headers.get("Content-Type") === wasm) return response;
  // Browsers insist on the type, and not every host knows it.
  return new Response(response.body, { headers: { "Content-Type": wasm } });
}

/** Start the downloads, each of which then answers the next `fetch` of its URL. */
export function startDownloads() {
  const downloads = new Map([...SIZES.keys()].map((url) => [url, fetchChecked(url)]));
  answerFetches(downloads);
  return downloads;
}

/** Follow `downloads` to the end, with progress from 0 to 1. Resolves to [URL, copy] pairs. */
export function copyDownloads(downloads, onProgress) {
  const total = [...SIZES.values()].reduce((sum, size) => sum + size);
  let received = 0;

  async function copy([url, download]) {
    const response = (await download).clone();
    const reader = response.clone().body.getReader();
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      received += chunk.value.length;
      onProgress(Math.min(1, received / total));
    }
    if (size !== SIZES.get(url)) throw new Error(`${url} has ${size} bytes, not ${SIZES.get(url)}`);
    return [url, response];
  }
  return Promise.all([...downloads].map(copy));
}

/** Reject if the copy of a script that the page was given is not of the size that was built. */
export async function checkScripts() {
  for (const [path, size] of Object.entries(SCRIPTS)) {
    const copy = await (await fetch(path, { cache: "force-cache" })).blob();
    if (copy.size !== size) throw new Error(`${path} has ${copy.size} bytes, not ${size}`);
  }
}

/** Without their art the cards are blank, and that is no game. */
export function loadCardArt() {
  const { backgroundImage } = getComputedStyle(document.querySelector(".warm-up"));
  const load = ([, url]) =>
    new Promise((resolve, reject) => {
      const onerror = () => reject(new Error(`${url} could not be read`));
      Object.assign(new Image(), { onload: resolve, onerror, src: url });
    });
  return Promise.all([...backgroundImage.matchAll(/url\("(.+?)"\)/g)].map(load));
}
