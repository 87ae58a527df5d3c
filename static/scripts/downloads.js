// Fetches the large files side by side, and once only, and unpacks them as they arrive.
import { asUnpacked, isUnpacked, PACKED } from "./packed.js";
import { answerFetches } from "./patches/fetch.js";
import { isRetry } from "./status.js";

/** The size of each packed file in bytes, by its URL. The unpacker takes them in turn. */
const SIZES = new Map(
  Object.entries(DOWNLOADS).map(([path, size]) => [new URL(path, location).href, size]),
);

/** What went wrong last time may be a bad copy in the browser's cache, so a retry asks `afresh`. */
export async function fetchChecked(url, afresh = isRetry) {
  const response = await fetch(url, { cache: afresh ? "reload" : "default" });
  if (!response.ok) throw new Error(`${url} was answered with status ${response.status}`);
  return response;
}

/** Read at the network's pace, however far behind the unpacker is. */
async function readWhole(url, body, onBytes) {
  const reader = body.getReader();
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (size !== SIZES.get(url)) throw new Error(`${url} has ${size} bytes, not ${SIZES.get(url)}`);
}

async function unpack(url, body) {
  const { XzReadableStream } = await import(new URL(UNPACKER_PATH, location).href);
  return asUnpacked(url, new XzReadableStream(body));
}

/** For a small file. It arrives whole first, so that a hung one cannot hold up the unpacker. */
export async function fetchUnpacked(path, afresh) {
  const response = await fetchChecked(path, afresh);
  return isUnpacked(response) ? response : unpack(path, (await response.blob()).stream());
}

/** Give `answer` the file as soon as it begins. Resolves, at its end, to a copy if it is new. */
async function download(url, answer, onBytes) {
  const response = await fetchChecked(url);
  if (isUnpacked(response)) {
    answer(response);
    onBytes(SIZES.get(url));
    return [];
  }
  const [toCount, toUnpack] = response.body.tee();
  const unpacking = unpack(url, toUnpack).then((unpacked) => {
    answer(unpacked.clone());
    return unpacked.blob();
  });
  const [whole] = await Promise.all([unpacking, readWhole(url, toCount, onBytes)]);
  return [[url, asUnpacked(url, whole)]];
}

/**
 * Start the downloads, each of which then answers the runtime's `fetch` of the unpacked file.
 * Progress goes from 0 to 1. Resolves to [URL, copy] pairs for what the offline copy lacks.
 */
export async function startDownloads(onProgress) {
  const total = [...SIZES.values()].reduce((sum, size) => sum + size);
  let received = 0;
  function onBytes(count) {
    received += count;
    onProgress(Math.min(1, received / total));
  }

  const answers = new Map();
  const copies = [...SIZES.keys()].map((url) => {
    let answer;
    answers.set(url.replace(PACKED, ""), new Promise((resolve) => (answer = resolve)));
    return download(url, answer, onBytes);
  });
  answerFetches(answers);
  return (await Promise.all(copies)).flat();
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
