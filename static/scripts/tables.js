// Fetches the tables of puzzles and challenges, which a game of Pyramid does without.
import { fetchUnpacked } from "./downloads.js";
import { STALL_MS, within } from "./waiting.js";

let hasFailed = false;

/** What Python sees. `text` is JSON, and stays empty until it has come. */
window.tables = { text: "", fetch: () => void fetchTables() };

async function fetchTables() {
  const fetching = fetchUnpacked(TABLES_PATH, hasFailed).then((response) => response.text());
  window.tables.text ||= (await within(STALL_MS, fetching).catch(console.info)) ?? "";
  hasFailed = !window.tables.text;
  dispatchEvent(new Event("tablesfetched"));
}

/** So that the game is on the table as soon as the page is ready. It never rejects. */
export async function fetchTablesForLink() {
  if (/puzzle|challenge/i.test(location.hash)) await fetchTables();
}
