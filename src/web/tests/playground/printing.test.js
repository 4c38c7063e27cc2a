// What comes out when the browser prints the page, read back from a PDF.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { pagesOf } from "../print/printer.js";
import {
  click,
  cubec,
  DIE,
  ENDLESS,
  evaluate,
  eventually,
  isSheetMade,
  PHONE,
  script,
  shows,
  tab,
  textOf,
  visit,
  write,
} from "./harness.js";

const QUIZ = `title Week 3\n${DIE}question What is <b>on</b> top?\nroll E E S\nT?\nexpect T2\n`;

/** The text of each page. */
async function printed(page = tab) {
  const file = script("printed", "");
  await page.pdf({ path: `${file}.pdf`, format: "A4" });
  // Firefox joins “fi” into one character.
  return pagesOf(file).map((text) => text.normalize("NFKC"));
}

/** The pages that `cubec sheet` gives in this browser. */
async function pagesOfSheet(text, ...options) {
  const { stdout, stderr } = cubec(["sheet", ...options], text);
  assert.ok(stdout, stderr);
  const other = await tab.browser().newPage();
  await other.goto(pathToFileURL(script("sheet.html", stdout)).href);
  const pages = await printed(other);
  await other.close();
  await tab.bringToFront();
  return pages;
}

const isMade = () => eventually(async () => assert.ok(await isSheetMade()));

async function printsPages(pages) {
  await isMade();
  assert.deepEqual(await printed(), pages);
}

const printsOnly = (line) =>
  eventually(async () => assert.match((await printed()).join("").replace(/\s+/g, " "), line));

for (const [device, size] of [["a desktop"], ["a phone", PHONE]]) {
  test(`on ${device} every view prints the sheet, and only a key that is shown is printed`, async () => {
    const { stdout: text } = cubec(["gen", "mixed", "--seed=1"]);
    const [sheet, key] = [await pagesOfSheet(text), await pagesOfSheet(text, "--answers")];
    assert.notDeepEqual(sheet, key);
    await visit({ size }, async () => {
      await write(text);
      await printsPages(sheet);
      await click("#as-sheet");
      await printsPages(sheet);
      await click("#key");
      await printsPages(key);
      await click("#as-trace");
      await printsPages(sheet);
      await click("#as-sheet");
      await printsPages(key);
      await tab.reload();
      await printsPages(sheet);
      await click("#show-scripts");
      await printsPages(sheet);
    });
  });
}

test("the paper has the sheet's title, and the script's text stays text", () =>
  visit({}, async () => {
    await write(QUIZ);
    await isMade();
    await evaluate(() =>
      addEventListener("beforeprint", () => {
        window.printedTitle = document.title;
      }),
    );
    await printsOnly(/What is <b>on<\/b> top\?/);
    assert.match(await evaluate(() => printedTitle), /^Week 3 \([0-9A-F]{5}\)$/);
    assert.equal(await tab.title(), "maze.cube - cubec playground");
    assert.equal(await textOf("#printout"), "");
  }));

test("with no sheet to be had, the paper has one line that says why", () =>
  visit({}, async () => {
    for (const [text, line] of [
      [QUIZ.replace("roll", "rol"), /^No sheet: the script has an error\. $/],
      [QUIZ.replace("T2\n", "T3\n"), /^No sheet: line 6 has an error, which Output shows\. $/],
      [`${DIE}T?`, /^No sheet: the script has no question\. .* New sheet\. $/],
    ]) {
      await write(QUIZ);
      await isMade();
      await write(text);
      await printsOnly(line);
    }
    await write(`question How far?\n${ENDLESS}`);
    await shows("#progress", /states/);
    await printsOnly(/^No sheet yet: .* done\. $/);
    await click("#run");
    await printsOnly(/^No sheet: it needs a run that finishes\. $/);
  }));

test("an edit, or a step away from the key, takes the old pages off the paper at once", async () => {
  for (const change of [() => write(QUIZ.replace("3", "4")), () => click("#as-picture")]) {
    await visit({}, async () => {
      await write(QUIZ);
      await click("#as-sheet");
      await click("#key");
      await isMade();
      // The core hears no more, so the next sheet is never made.
      await evaluate(() => {
        Worker.prototype.postMessage = () => {};
      });
      await change();
      assert.match((await printed()).join(""), /^No sheet yet: [^\n]*\n?$/);
    });
  }
});
