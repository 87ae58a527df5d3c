// Everything that has to happen before Python runs. Names in capitals come from the build.
import { copyDownloads, startDownloads } from "./downloads.js";
import { dressPage, rememberEarlyInput } from "./first-paint.js";
import { applyWaitingUpdate, isServedFromCache, keepForOffline } from "./offline.js";
import { importPyScript } from "./pyscript.js";
import { fail, isReady, parsed, recover, showProgress, watchForStall } from "./status.js";

const SCENE_HEAD_START_MS = 1500;

function because(cause) {
  return (error) => fail(cause, error);
}

/** Run `start-pyodide.js`, and leave what it starts where `interpreter.js` will look. */
function startPyodide() {
  const script = document.createElement("script");
  script.src = PYODIDE_PATH;
  script.onerror = () => fail("download");
  window.startedPyodide = new Promise((resolve) => {
    // A browser that is too old for the script leaves no interpreter.
    script.onload = () => script.interpreter?.then(resolve, because("start")) ?? fail("start");
  });
  document.head.append(script);
}

/** The scene has the connection to itself for a moment, and then shows the runtime arriving. */
async function startFromNetwork(stillMoving) {
  await new Promise((resolve) => {
    addEventListener("load", () => requestAnimationFrame(() => setTimeout(resolve)));
    setTimeout(resolve, SCENE_HEAD_START_MS);
  });
  const copies = copyDownloads(startDownloads(), (share) => {
    stillMoving();
    showProgress(share);
  }).catch(because("download"));
  addEventListener("py:done", async () => isReady() && keepForOffline(await copies));
  startPyodide();
}

/**
 * Only the processor is waited for, so the scene keeps still and leaves it to Python. A returning
 * player waits at the table, which saves drawing the title and then replacing it.
 */
async function startFromCache() {
  const page = document.documentElement.dataset;
  page.idle = "";
  if ("returning" in page) page.screen = "table";
  showProgress(1);
  Promise.all(startDownloads().values()).catch(because("download"));
  startPyodide();
  await applyWaitingUpdate();
}

async function start() {
  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("webassembly");

  // PyScript says "done" after an exception too, so success is Python's own `data-ready`.
  addEventListener("py:done", () => (isReady() ? recover() : fail("start")));
  addEventListener("unhandledrejection", () => fail("start"));
  const stillMoving = watchForStall();

  await (isServedFromCache ? startFromCache() : startFromNetwork(stillMoving));
  await parsed;
  await importPyScript().catch(because("download"));
}

dressPage();
rememberEarlyInput();
start().catch(because("start"));
