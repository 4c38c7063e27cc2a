// The Sheet view, and New sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  click,
  cubec,
  DIE,
  downloadBy,
  evaluate,
  eventually,
  holds,
  PHONE,
  shows,
  tab,
  textOf,
  visit,
  write,
} from "./harness.js";

const QUIZ = `title Week 3\n${DIE}question What is on top?\nroll E E S\nT?\nexpect T2\n`;

const canPrint = () => evaluate(() => !document.querySelector("#print").disabled);

const sheetText = () =>
  evaluate(() => document.querySelector("#sheet iframe").contentDocument.body.textContent);

/** Waits for the frame to hold what `cubec sheet` writes. */
async function showsSheetOf(text, ...options) {
  const { stdout, stderr } = cubec(["sheet", ...options], text);
  assert.ok(stdout, stderr);
  await eventually(async () => {
    const [shown, wanted, mode] = await evaluate((page) => {
      const framed = document.querySelector("#sheet iframe").contentDocument;
      const parsed = new DOMParser().parseFromString(page, "text/html");
      return [...[framed, parsed].map((it) => it.documentElement.innerHTML), framed.compatMode];
    }, stdout);
    assert.equal(shown, wanted);
    assert.equal(mode, "CSS1Compat");
    assert.ok(await canPrint());
  });
}

/** A browser's print dialog cannot be driven, so this notes that the page would have opened it. */
const watchPrinting = () =>
  evaluate(() => {
    window.print = () => {
      window.hasPrinted = true;
    };
  });

const KINDS = ["net", "fold", "views", "path", "maze", "stack"];

/** Fills in New sheet. A kind that has no count is left empty. */
const setCounts = (counts) =>
  evaluate((counts) => {
    for (const input of document.querySelectorAll("#counts input"))
      input.value = counts[input.name] ?? "";
  }, counts);

/** The new script must be the one that `gen` writes for the seed in its name. */
async function showsGenerated(name, ...options) {
  await shows("#name", new RegExp(`^${name}-\\d+\\.cube$`));
  const seed = (await textOf("#name")).match(/\d+/)[0];
  const { stdout } = cubec(["gen", `--seed=${seed}`, ...options]);
  await holds(stdout);
  await showsSheetOf(stdout);
}

for (const [device, size] of [["a desktop"], ["a phone", PHONE]]) {
  test(`three clicks print a sheet on ${device}`, () =>
    visit({ size }, async () => {
      await click("#new-sheet");
      await click("#make");
      await showsGenerated("mixed", ...KINDS.map((kind) => `${kind}:2`));
      await watchPrinting();
      await click("#print");
      assert.ok(await evaluate(() => window.hasPrinted));
      const overflow = () => document.documentElement.scrollWidth - innerWidth;
      assert.ok((await evaluate(overflow)) <= 0);
    }));
}

test("New sheet makes each kind as `gen` does, and keeps the script that was open", () =>
  visit({}, async () => {
    await write(QUIZ);
    await click("#as-sheet");
    await click("#key");
    for (const [index, kind] of KINDS.entries()) {
      const level = 1 + (index % 3);
      await click("#new-sheet");
      await setCounts({ [kind]: 3 });
      await tab.select("#level", `${level}`);
      await click("#make");
      await showsGenerated(kind, `${kind}:3`, `--level=${level}`);
    }
    await click("#new-sheet");
    await setCounts({ net: 0 });
    await click("#make");
    await shows("#setting-note", /at least one question/);
    await setCounts({ net: 3, fold: 0, views: 2 });
    await click("#make");
    await showsGenerated("mixed", "net:3", "views:2", "--level=3");
    await click("#show-scripts");
    await choose("#drafts", "maze.cube");
    await holds(QUIZ);
  }));

test("the view follows the script, the key, the pips and the paper", () =>
  visit({}, async () => {
    await write(QUIZ);
    await click("#as-sheet");
    await showsSheetOf(QUIZ);
    await click("#sheet-pips");
    await tab.select("#paper", "letter");
    await showsSheetOf(QUIZ, "--pips", "--paper=letter");
    await click("#key");
    const marked = QUIZ.replace("top?", '<img src="x"></iframe><b>top</b>?');
    await write(marked);
    await showsSheetOf(marked, "--pips", "--paper=letter", "--answers");
    assert.match(await sheetText(), /<b>top<\/b>/);
  }));

test("a script with no question, an error or a false expect has no sheet to print", () =>
  visit({}, async () => {
    await click("#as-sheet");
    for (const [text, reason] of [
      [`${DIE}T?`, /no question.*question What is on top\?.*New sheet/],
      [QUIZ.replace("expect T2", "expect T3"), /^No sheet: line 6 has an error/],
      [QUIZ.replace("roll", "rol"), /^No sheet: the script has an error/],
    ]) {
      await write(QUIZ);
      await showsSheetOf(QUIZ);
      await write(text);
      await shows("#refusal", reason);
      assert.equal(await canPrint(), false);
    }
  }));

test("a `which` and a stack have the pictures that `draw` gives", () =>
  visit({}, async () => {
    for (const statements of [
      "which is d\n  option T1 S5 E3\n  option T1 S6 E3",
      "stack s = d*2\n  seen 2 T2\nin s 2 B?",
    ]) {
      const text = DIE + statements;
      await write(text);
      const { stdout } = cubec(["draw", "--line=4", "--answers"], text);
      await eventually(async () =>
        assert.equal(`${(await downloadBy("#save-picture")).bytes}`, stdout),
      );
    }
  }));
