// Bundles the trace page into generated/trace.html, which cubec embeds. With --check, it only
// fails if that file is stale.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const SOURCES = new URL("../trace/", import.meta.url);
const PAGE = new URL("../generated/trace.html", import.meta.url);

/** @type {(entry: string) => string} */
const bundle = (entry) =>
  buildSync({
    entryPoints: [fileURLToPath(new URL(entry, SOURCES))],
    bundle: true,
    format: "esm",
    // Names are kept, so that a stack trace can be read and the tests can watch the drawing.
    minifyWhitespace: true,
    write: false,
  }).outputFiles[0].text;

const page = readFileSync(new URL("page.html", SOURCES), "utf8")
  .replace("/*STYLE*/", () => bundle("trace.css"))
  .replace("/*SCRIPT*/", () => bundle("main.js"));

if (!process.argv.includes("--check")) {
  writeFileSync(PAGE, page);
} else if (readFileSync(PAGE, "utf8") !== page) {
  console.error(`${fileURLToPath(PAGE)} is stale: run \`npm run --prefix src/web bundle\``);
  process.exitCode = 1;
}
