// Builds target/playground/index.html, which needs no other file.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { buildCore, ROOT } from "./core.js";
import { licences } from "./licences.js";

const OPENING_EXAMPLE = "maze.cube";

/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** @type {(entry: string) => {code: string, files: string[]}} */
function bundle(entry) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [`src/web/playground/${entry}`],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, files: Object.keys(metafile.inputs) };
}

/** @returns {Example[]} */
function examples() {
  const paths = readdirSync(join(ROOT, "examples"), { recursive: true, encoding: "utf8" });
  const names = paths.map((path) => path.replaceAll(sep, "/")).filter((it) => it.endsWith(".cube"));
  const depth = (/** @type {string} */ name) => name.split("/").length;
  return names
    .sort()
    .sort((first, second) => depth(first) - depth(second))
    .map((name) => ({ name, text: read(`examples/${name}`) }));
}

function buildPage() {
  const module = gzipSync(buildCore(), { level: 9 }).toString("base64");
  const script = bundle("page/main.js");
  /** @type {Payload} */
  const payload = {
    module,
    worker: bundle("worker/main.js").code,
    examples: examples(),
    opening: { name: OPENING_EXAMPLE, text: read(`examples/${OPENING_EXAMPLE}`) },
    reference: read("src/web/playground/page/reference.cube"),
    licences: licences(script.files),
  };
  /** @type {Record<string, string>} */
  const slots = {
    HASH: createHash("sha256").update(script.code).digest("base64"),
    STYLE: bundle("page/page.css").code,
    PAYLOAD: JSON.stringify(payload).replaceAll("<", "\\u003c"),
    SCRIPT: script.code,
  };
  return read("src/web/playground/page/page.html").replace(
    /\/\*([A-Z]+)\*\//g,
    (_, it) => slots[it],
  );
}

try {
  const [page, folder] = [buildPage(), join(ROOT, "target", "playground")];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), page);
  console.log(`Wrote ${join(folder, "index.html")}: ${Buffer.byteLength(page)} bytes`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
