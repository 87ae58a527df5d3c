// Everything that has to happen before Python runs. Names in capitals come from the build.
import { download, serveDownloads } from "./downloads.js";
import { dressPage, rememberEarlyInput } from "./first-paint.js";
import { applyWaitingUpdate, isServedFromCache, keepForOffline } from "./offline.js";
import { importPyScript } from "./pyscript.js";
import { fail, isReady, parsed, showProgress, watchForStall } from "./status.js";

const SCENE_HEAD_START_MS = 1500;

/** On a first visit, the scene has the connection to itself for a moment. */
function sceneLoaded() {
  return new Promise((resolve) => {
    addEventListener("load", () => requestAnimationFrame(() => setTimeout(resolve)));
    setTimeout(resolve, SCENE_HEAD_START_MS);
  });
}

function because(cause) {
  return (error) => fail(cause, error);
}

async function start() {
  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("webassembly");

  const stillMoving = watchForStall();
  await (isServedFromCache ? applyWaitingUpdate() : sceneLoaded());

  const files = download(DOWNLOADS, (share) => {
    stillMoving();
    showProgress(share);
  });
  files.complete.catch(because("download"));
  const stopServing = serveDownloads(files.responses);

  // PyScript says "done" after an exception too, so success is Python's own `data-ready`.
  addEventListener("py:done", () => {
    stopServing();
    if (isReady()) keepForOffline(files.responses);
    else fail("start");
  });
  addEventListener("unhandledrejection", () => fail("start"));

  import(new URL(INTERPRETER_PATH, location).href).then(
    (interpreter) => interpreter.loadPyodide().catch(because("start")),
    because("download"),
  );
  await parsed;
  await importPyScript().catch(because("download"));
}

dressPage();
rememberEarlyInput();
start().catch(because("start"));
