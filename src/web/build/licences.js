// The notices that the code in the page asks to have passed on with it.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cargo, ROOT, TARGET } from "./core.js";

/** @typedef {{name: string, version: string, license: string, folder: string}} Package */

/** @returns {Package[]} those that are linked in, which leaves out macros and build scripts */
function crates() {
  const tree = ["--edges=normal,no-proc-macro", "--prefix=none", `--target=${TARGET}`];
  const linked = cargo("tree", ...tree).split("\n");
  /** @type {{packages: (Package & {manifest_path: string})[]}} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`),
  );
  return packages
    .filter(({ name, version }) => linked.some((line) => line.startsWith(`${name} v${version}`)))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @type {(bundled: string[]) => Package[]} */
function npmPackages(bundled) {
  const folders = bundled.flatMap(
    (file) => file.match(/^.*node_modules\/(@.*?\/)?[^/]*/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((path) => {
    const folder = join(ROOT, path);
    return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
  });
}

/** @type {(used: Package, others: Package[]) => string} */
function noticeOf({ name, license, folder }, others) {
  const all = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const lacksShorter = all.every((file) => /apache|gpl/i.test(file));
  if (lacksShorter && license.split(/ OR |\//).includes("Apache-2.0")) {
    // That licence names no holder, so any crate's copy will do.
    const copy = others.map((other) => join(other.folder, "LICENSE-APACHE")).find(existsSync);
    if (copy) return readFileSync(copy, "utf8").trim();
  }
  if (all.length === 0) throw new Error(`${name} (${license}) has no licence file to pass on`);
  // Given the choice, the page takes the shorter licence.
  const hasChoice = / OR |\//.test(license) && all.some((file) => /mit/i.test(file));
  const files = all.filter((file) => !(hasChoice && /apache/i.test(file)));
  return files.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
}

/** @type {(bundled: string[]) => string} */
export function licences(bundled) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  const packages = [...crates(), ...npmPackages(bundled)];
  for (const used of packages) {
    const notice = noticeOf(used, packages);
    users.set(notice, [...(users.get(notice) ?? []), `${used.name} ${used.version}`]);
  }
  const notices = [...users].map(([notice, names]) => `== ${names.join(", ")}\n\n${notice}`);
  const library =
    "== The Rust standard library\n\nCopyright (c) The Rust Project Contributors. Used under the MIT licence, as given above.";
  return [...notices, library].join("\n\n\n");
}
