// Runs one Python script under Pyodide in Node. The job comes as JSON: see pyodide_runner.py.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { script, argv, library, game, mounts, cwd, env } = JSON.parse(process.argv[2]);
const pyodide = await loadPyodide({ stdLibURL: library, env });

if (game) pyodide.FS.writeFile("/game.zip", readFileSync(game));
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.FS.chdir(cwd);

const run = pyodide.runPython(`
import sys

def run(source, argv):
    sys.argv = list(argv)
    sys.path.insert(0, "/game.zip")
    sys.dont_write_bytecode = True
    try:
        exec(compile(source, argv[0], "exec", optimize=0), {"__name__": "__main__", "__file__": argv[0]})
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        return int(bool(stop.code))
    finally:
        sys.stdout.flush()
    return 0

run
`);

try {
  process.exitCode = run(readFileSync(script, "utf8"), argv);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
