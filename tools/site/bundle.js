// Bundles one entry point with esbuild. Options come as JSON, and the files go back as JSON.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const { outputFiles } = await build({
  bundle: true,
  minify: true,
  legalComments: "none", // They are all in licences.txt.
  outdir: "unused",
  write: false,
  logLevel: "error",
  ...JSON.parse(readFileSync(0, "utf8")),
}).catch(() => process.exit(1));

const files = outputFiles.map(({ path, contents }) => [
  basename(path),
  Buffer.from(contents).toString("base64"),
]);
console.log(JSON.stringify(Object.fromEntries(files)));
