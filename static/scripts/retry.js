// Retry. A plain reload would meet the same bad copy of a file in a cache.
import { within } from "./waiting.js";

const REFRESH_MS = 3000;
// The large files are left to the next start, which can show their progress.
const SMALL_FILE = /\.(css|js|svg)$/;

async function refresh(url) {
  await (await fetch(url, { cache: "reload" })).blob();
}

export async function retry({ target }) {
  target.setAttribute("aria-disabled", "true");
  const urls = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
  const refreshed = [...urls].filter((url) => SMALL_FILE.test(url)).map(refresh);
  await within(REFRESH_MS, Promise.allSettled(refreshed));
  history.replaceState("retry", ""); // It outlives the reload, even with storage blocked.
  location.reload();
}
