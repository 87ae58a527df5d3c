// Everything that has to happen before Python runs. Names in capitals come from the build.
import "./address.js";
import { checkScripts, loadCardArt, startDownloads } from "./downloads.js";
import {
  hasEarlyEvents,
  listenForEnter,
  rememberEarlyIntent,
  rememberInstallPrompt,
} from "./early-input.js";
import { dressPage, showSnapshot } from "./first-paint.js";
import { keepForOffline } from "./offline.js";
import { followPageZoom } from "./page-zoom.js";
import { importPyScript } from "./patches/pyscript.js";
import { allowRestingThumb } from "./resting-thumb.js";
import { fail, isReady, pageArrived, recover, showProgress, watchForStall } from "./status.js";
import { fetchTablesForLink } from "./tables.js";
import { takeUpdate } from "./updates.js";
import { within } from "./waiting.js";
import { loadFirstCatalogue, translatePage } from "./words.js";
import { isServedFromCache } from "./worker-link.js";

const SCENE_HEAD_START_MS = 1500;

const loaded = within(
  SCENE_HEAD_START_MS,
  new Promise((resolve) => {
    addEventListener("load", () => requestAnimationFrame(() => setTimeout(resolve)));
  }),
);

function failToDownload(error) {
  fail("download", error);
}

/** A script that was cut short fails just as one that is too new for the browser does. */
function failToStart(error) {
  if (isReady()) return;
  fail("start", error);
  checkScripts().catch(failToDownload);
}

/** Run `start-pyodide.js`, and leave what it starts where `interpreter.js` will look. */
function startPyodide() {
  const script = document.createElement("script");
  script.src = PYODIDE_PATH;
  script.onerror = () => failToDownload();
  window.startedPyodide = new Promise((resolve) => {
    script.onload = () => script.interpreter?.then(resolve, failToStart) ?? failToStart();
  });
  document.head.append(script);
}

/**
 * Only the processor is waited for, so the scene keeps still and leaves it to Python. A returning
 * player waits at the table, which saves drawing the title and then replacing it.
 */
function prepareForCache() {
  const page = document.documentElement.dataset;
  page.idle = "";
  if ("returning" in page) page.screen = "table";
}

async function startGame(catalogued) {
  await pageArrived;
  await Promise.all([loadCardArt(), translated, catalogued, fetchTablesForLink()]);
  await importPyScript();
}

async function start() {
  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("webassembly");

  addEventListener("unhandledrejection", () => failToStart());
  const stillMoving = watchForStall();
  if (isServedFromCache) prepareForCache();
  // The scene has the connection to itself for a moment, and then shows the runtime arriving.
  else await Promise.all([pageArrived, loaded]);
  const catalogued = loadFirstCatalogue();
  const copies = startDownloads((share) => {
    stillMoving();
    showProgress(share);
  });
  for (const download of [catalogued, copies]) download.catch(failToDownload);
  startPyodide();

  // PyScript says "done" after an exception too, so success is Python's own `data-ready`.
  addEventListener("py:done", () => {
    if (!isReady()) return failToStart();
    recover();
    keepForOffline(copies);
  });
  if (isServedFromCache && (await takeUpdate(loaded, hasEarlyEvents))) return location.reload();
  await startGame(catalogued).catch(failToDownload);
}

dressPage();
const translated = translatePage();
Promise.all([translated, showSnapshot(translated)]).catch(failToDownload);
rememberEarlyIntent();
rememberInstallPrompt();
listenForEnter();
pageArrived.then(followPageZoom);
pageArrived.then(allowRestingThumb);
start().catch(failToStart);
window.hasBooted = true;
