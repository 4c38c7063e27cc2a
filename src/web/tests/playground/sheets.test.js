// The Sheet view, and New sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  click,
  cubec,
  DIE,
  downloadBy,
  ENDLESS,
  evaluate,
  eventually,
  holds,
  isInSight,
  isSheetMade,
  openFile,
  openFromMenu,
  PHONE,
  press,
  script,
  shows,
  tab,
  textOf,
  visit,
  write,
} from "./harness.js";

const QUIZ = `title Week 3\n${DIE}question What is on top?\nroll E E S\nT?\nexpect T2\n`;

const sheetText = () =>
  evaluate(() => document.querySelector("#sheet").shadowRoot.querySelector("body").textContent);

/** Waits for the view to hold what `cubec sheet` writes. */
async function showsSheetOf(text, ...options) {
  const { stdout, stderr } = cubec(["sheet", ...options], text);
  assert.ok(stdout, stderr);
  await eventually(async () => {
    const [shown, wanted] = await evaluate((page) => {
      const parsed = new DOMParser().parseFromString(page, "text/html");
      return [
        document.querySelector("#sheet").shadowRoot.innerHTML,
        parsed.documentElement.outerHTML,
      ];
    }, stdout);
    assert.equal(shown, wanted);
    assert.ok(await isSheetMade());
  });
}

/** A browser's print dialog cannot be driven, so this notes the text that it would have been given. */
const watchPrinting = () =>
  evaluate(() => {
    window.printed = [];
    window.print = () => printed.push(document.querySelector("#printout h1").textContent);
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
      assert.ok(await isInSight("#print", ""));
      assert.ok(await isInSight("#sheet", ""));
      if (size) {
        const bottom = () => document.querySelector("#results").getBoundingClientRect().bottom;
        assert.ok((await evaluate(bottom)) < 1);
      }
      await watchPrinting();
      await click("#print");
      assert.equal(await evaluate(() => printed.length), 1);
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
    await watchPrinting();
    for (const [text, reason] of [
      [`${DIE}T?`, /no question.*question What is on top\?.*New sheet/],
      [QUIZ.replace("expect T2", "expect T3"), /^No sheet: line 6 has an error/],
      [QUIZ.replace("roll", "rol"), /^No sheet: the script has an error/],
    ]) {
      await write(QUIZ);
      await showsSheetOf(QUIZ);
      await write(text);
      await shows("#refusal", reason);
      await click("#print");
      await shows(".notice", reason);
      assert.deepEqual(await evaluate(() => printed), []);
    }
  }));

test("on its title, a script shows its first picture", () =>
  visit({}, async () => {
    await write(QUIZ);
    await press("Control", "Home");
    const { stdout } = cubec(["draw", "--line=2", "--answers"], QUIZ);
    await eventually(async () =>
      assert.equal(`${(await downloadBy("#save-picture")).bytes}`, stdout),
    );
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

test("a script with questions comes back as a sheet, with its own paper and pips and no key", () =>
  visit({}, async () => {
    const other = QUIZ.replace("Week 3", "Week 4");
    await write(QUIZ);
    for (const id of ["#as-sheet", "#sheet-pips", "#key"]) await click(id);
    await tab.select("#paper", "letter");
    await showsSheetOf(QUIZ, "--pips", "--paper=letter", "--answers");
    await openFile(script("other.cube", other));
    await showsSheetOf(other, "--paper=letter");
    await tab.select("#paper", "a4");
    await click("#bare");
    await evaluate(() => sessionStorage.clear());
    await tab.reload();
    await showsSheetOf(other, "--bare");
    assert.ok(await isInSight("#sheet", ""));
    await click("#key");
    await openFromMenu("#drafts", "maze.cube");
    await showsSheetOf(QUIZ, "--pips", "--paper=letter");
    await openFromMenu("#examples", "maze.cube");
    await eventually(async () => assert.ok(await isInSight("#shown img", "")));
  }));

/** The core hears nothing until the page's `resume` is called. */
const holdUpCore = () =>
  evaluate(() => {
    const [{ postMessage }, held] = [Worker.prototype, []];
    Worker.prototype.postMessage = function (message) {
      held.push(() => this.postMessage(message));
    };
    window.resume = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });

test("Print waits for a sheet that is being made, and prints it once", () =>
  visit({}, async () => {
    await write(QUIZ);
    await click("#as-sheet");
    await showsSheetOf(QUIZ);
    await watchPrinting();
    await holdUpCore();
    await write(QUIZ.replace("Week 3", "Week 4"));
    await press("Control", "p");
    await click("#print");
    await shows(".notice", /as soon as it is made/);
    assert.deepEqual(await evaluate(() => printed), []);
    await evaluate(() => resume());
    await shows(".notice", "");
    await write(QUIZ);
    await showsSheetOf(QUIZ);
    assert.deepEqual(await evaluate(() => printed), ["Week 4"]);
  }));

test("Print waits no longer after Stop, or once another script is opened", () =>
  visit({}, async () => {
    await watchPrinting();
    await write(`question How far?\n${ENDLESS}`);
    await shows("#progress", /states/);
    await press("Control", "p");
    await click("#run");
    await shows(".notice", /^No sheet: it needs a run that finishes/);
    await click("#run");
    await shows("#progress", /states/);
    await press("Control", "p");
    await openFile(script("quiz.cube", QUIZ));
    await showsSheetOf(QUIZ);
    assert.deepEqual(await evaluate(() => printed), []);
  }));

test("nothing in a sheet runs, even if the core were to let markup through", () =>
  visit({}, async () => {
    await evaluate(() => {
      const { parseFromString } = DOMParser.prototype;
      const markup = `<script>window.ran = 1</script><img id="made" src="data:," onerror="window.ran = 1">`;
      DOMParser.prototype.parseFromString = function (text, type) {
        return parseFromString.call(this, text.replace("<h1", `${markup}<h1`), type);
      };
    });
    await click("#as-sheet");
    await write(QUIZ);
    await eventually(async () => {
      assert.ok(
        await evaluate(
          () => document.querySelector("#sheet").shadowRoot.querySelector("#made").complete,
        ),
      );
      assert.deepEqual(await evaluate(() => faults), ["inline", "inline"]);
    });
    assert.equal(await evaluate(() => window.ran), undefined);
    await evaluate(() => faults.splice(0));
  }));
