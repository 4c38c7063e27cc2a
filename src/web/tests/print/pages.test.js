// Sheets, keys and galleries on paper: how many pages they take, and where those break.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pagesOf, printAll } from "./printer.js";

const { CUBEC, PAGE_BROWSER } = process.env;
assert.ok(
  CUBEC && PAGE_BROWSER,
  "set CUBEC and PAGE_BROWSER to those programs, or run .ci/pictures",
);

const SEEDS = [1, 2, 3];

const folder = mkdtempSync(join(tmpdir(), "cubec-print-"));
after(() => rmSync(folder, { recursive: true }));

const cubec = (...options) => execFileSync(CUBEC, options, { cwd: folder, encoding: "utf8" });

/** A word that takes no room, just inside the top or the bottom of a section. */
const mark = (word, shift) =>
  `<div style="height: 0; font: 4px/0 sans-serif"><span style="position: relative; top: ${shift}px">${word}</span></div>`;

/** Writes a page with a word at each end of each section, by which to find it in the PDF. */
function marked(name, html) {
  let sections = 0;
  const file = join(folder, name);
  const withMarks = html.replace(/(<section[^>]*>)(.*?)<\/section>/gs, (_, opening, inside) => {
    sections++;
    return `${opening}${mark(`[top${sections}]`, 3)}${inside}${mark(`[end${sections}]`, -3)}</section>`;
  });
  writeFileSync(file, withMarks);
  const outside = html.replace(/<section.*?<\/section>/gs, "");
  assert.doesNotMatch(
    outside,
    /<(article|svg|img)\b/,
    "all questions and pictures are in sections",
  );
  assert.ok(sections > 0);
  return { name, file, sections };
}

/** The sections that do not start and end on one page. */
function parted({ file, sections }) {
  const pages = pagesOf(file).map((page) => page.replace(/\s/g, ""));
  const pageOf = (word) => {
    const index = pages.findIndex((page) => page.includes(word));
    assert.ok(index >= 0, `${word} is printed`);
    return index;
  };
  return Array.from({ length: sections }, (_, index) => index + 1).filter(
    (number) => pageOf(`[top${number}]`) !== pageOf(`[end${number}]`),
  );
}

const documents = [];
for (const level of [1, 2, 3]) {
  for (const seed of SEEDS) {
    const name = `level-${level}-seed-${seed}`;
    const script = `${name}.cube`;
    writeFileSync(
      join(folder, script),
      cubec("gen", "mixed", `--level=${level}`, `--seed=${seed}`),
    );
    documents.push(
      { ...marked(`${name}-sheet.html`, cubec("sheet", script)), mostPages: 4 },
      { ...marked(`${name}-key.html`, cubec("sheet", script, "--answers")), mostPages: 3 },
    );
    if (seed !== SEEDS[0]) continue;
    cubec("draw", script, "--out", name);
    const gallery = join(name, "index.html");
    documents.push(marked(gallery, readFileSync(join(folder, gallery), "utf8")));
  }
}
const tooTall = marked("tall.html", '<section><div style="height: 400mm"></div></section>');

const DIE = "die d = T1 B6 N2 S5 E3 W4\n";

/** A question on an empty maze whose goal is its last cell. */
function maze(name, size, lines) {
  const cell = (index) => ({ 0: "S", [size * size - 1]: "G" })[index] ?? ".";
  const row = (_, row) =>
    `| ${Array.from({ length: size }, (_, at) => cell(row * size + at)).join(" ")}\n`;
  const text = Array.from({ length: lines }, (_, line) => `question ${name} line ${line + 1}.\n`);
  const rows = Array.from({ length: size }, row).join("");
  return `${text.join("")}board ${name} =\n${rows}start S\nrequire T != ${(size % 5) + 2}\ngoal cell == "G"\nsolve ${name}\n`;
}

function sheetOf(name, script) {
  writeFileSync(join(folder, `${name}.cube`), DIE + script);
  return marked(`${name}.html`, cubec("sheet", `${name}.cube`));
}

const longMaze = sheetOf("long-maze", maze("upper", 20, 20));
const twoMazes = sheetOf("two-mazes", maze("upper", 10, 1) + maze("lower", 10, 1));
const oneDie = sheetOf("one-die", maze("upper", 12, 1) + "question Which?\nT1 S5 E?\n".repeat(4));

await printAll(
  PAGE_BROWSER,
  [...documents, tooTall, longMaze, twoMazes, oneDie].map(({ file }) => file),
);

test("a question that is taller than its page loses nothing", () => {
  const text = pagesOf(longMaze.file).join("");
  for (const part of [/upper line 20\./, /^\s*S\s*$/m, /^\s*G\s*$/m, /Answer/, /\[end1\]/]) {
    assert.match(text, part);
  }
});

test("the heading is not alone on its page", () => {
  assert.match(pagesOf(twoMazes.file)[0], /upper line 1\./);
});

test("questions that share a picture start on the page that has room for the first", () => {
  assert.match(pagesOf(oneDie.file)[0], /Which\?/);
  assert.deepEqual(parted(oneDie), []);
});

test("a section that is taller than a page is seen to be parted", () => {
  assert.deepEqual(parted(tooTall), [1]);
});

for (const document of documents) {
  test(`${document.name} keeps each question with its pictures`, () => {
    assert.deepEqual(parted(document), []);
  });
  if (!document.mostPages) continue;
  test(`${document.name} takes at most ${document.mostPages} pages`, () => {
    const { length } = pagesOf(document.file);
    assert.ok(length <= document.mostPages, `it takes ${length}`);
  });
}
