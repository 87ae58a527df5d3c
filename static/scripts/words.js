// Fetches a language, writes its words into the page, and leaves its catalogue for Python.
import { fetchChecked, fetchUnpacked } from "./downloads.js";
import { firstLanguage, languageFor } from "./language.js";
import { pageParsed } from "./status.js";
import { STALL_MS, within } from "./waiting.js";

const root = document.documentElement;

let asked = firstLanguage;

/** What Python sees. `catalogue` is a .mo file, and English needs none. */
window.words = {
  names: JSON.stringify(TAGS.map((tag) => [tag, LANGUAGES[tag].name])),
  language: firstLanguage,
  catalogue: undefined,
  choose,
};

async function fetchWordings({ tag }, afresh) {
  return (await fetchChecked(LANGUAGES[tag].page, afresh)).json();
}

async function fetchCatalogue({ tag }, afresh) {
  const path = LANGUAGES[tag].catalogue;
  return path ? (await fetchUnpacked(path, afresh)).arrayBuffer() : undefined;
}

/** The build has escaped `html`. An icon or a part of Python's may lie before or after it. */
function replaceText(element, html) {
  const nodes = [...element.childNodes];
  const worded = nodes.filter((node) => node.textContent.trim() && !node.dataset?.part);
  const old = nodes.slice(nodes.indexOf(worded[0]), nodes.indexOf(worded.at(-1)) + 1);
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  old[0].before(template.content);
  for (const node of old) node.remove();
}

function writeWordings(parent, wordings) {
  for (const element of parent.querySelectorAll("[data-words]")) {
    for (const [name, words] of Object.entries(wordings[element.dataset.words])) {
      if (name === "html") replaceText(element, words);
      else element.setAttribute(name, words);
    }
  }
  for (const { content } of parent.querySelectorAll("template")) writeWordings(content, wordings);
}

function announceLanguage({ tag }) {
  root.lang = tag;
  document.title = LANGUAGES[tag].title;
  document.querySelector("link[rel=manifest]").href = LANGUAGES[tag].manifest;
}

/** The page comes in English. In any other language its words are hidden until they are right. */
export async function translatePage() {
  if (firstLanguage.tag === root.lang) return;
  announceLanguage(firstLanguage);
  root.dataset.untranslated = "";
  const [wordings] = await Promise.all([fetchWordings(firstLanguage), pageParsed]);
  writeWordings(document, wordings);
  delete root.dataset.untranslated;
}

export async function loadFirstCatalogue() {
  window.words.catalogue = await fetchCatalogue(firstLanguage);
}

/** Change language where the page stands, and say `wordschange` or `wordserror`. */
async function choose(choice) {
  const language = languageFor(choice);
  asked = language;
  const fetching = Promise.all([fetchWordings(language, true), fetchCatalogue(language, true)]);
  const fetched = await within(STALL_MS, fetching).catch(console.info);
  if (asked !== language) return; // A later choice has overtaken it.
  if (!fetched) return dispatchEvent(new Event("wordserror"));
  const [wordings, catalogue] = fetched;
  announceLanguage(language);
  writeWordings(document, wordings);
  Object.assign(window.words, { language, catalogue });
  dispatchEvent(new Event("wordschange"));
}
