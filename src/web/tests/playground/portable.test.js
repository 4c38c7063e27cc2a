// The page's main paths, by real keys and the real clipboard. It uses only what WebKit's driver has too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../browsers.js";
import { browser, click, DESKTOP, evaluate, middleOf, press, textOf } from "../harness.js";

const PAGE = new URL("../../../../target/playground/index.html", import.meta.url).href;
const DIE = "die 주사위 = T=F@90 B6 N2 S5 E3 W4\n";

const shows = (selector, wanted) =>
  eventually(async () => assert.match(await textOf(selector), wanted));

async function visit(address = PAGE) {
  await browser.open(address, DESKTOP);
  await shows("#status", /\.$/);
}

/** Copies from a field of its own, and pastes over the whole script. */
async function paste(text) {
  await evaluate((value) => {
    const field = Object.assign(document.createElement("textarea"), { id: "copied", value });
    document.body.prepend(field);
  }, text);
  await click("#copied");
  await press("Control", "a");
  await press("Control", "c");
  await evaluate(() => copied.remove());
  await click(".cm-line");
  await press("Control", "a");
  await press("Control", "v");
}

test("a pasted script is checked, mended, run, drawn and traced", async () => {
  await visit();
  assert.equal(await textOf("#unstarted"), "");
  await paste(`${DIE}T?\nrol N`);
  await shows(".cm-lintRange-error", /^rol$/);
  await click("#here button");
  await shows("#status", /^Done/);
  await press("2");
  await shows("#status", /error/);
  await click("#undo");
  await shows("#output", /^T=F@90\n$/);
  await shows("#shown .cubec-trace", /roll N/);
  await click(".cm-line");
  await eventually(async () =>
    assert.ok(await evaluate(() => document.querySelector("#shown img").naturalWidth > 0)),
  );
});

const SEEN = "die d = any 1 2 3 4 5 6\n  seen T1 S2 E3\n  seen T6 S2 E4\nT?";
const ASKED = "die d = T1 B6 N2 S5 E3 W4\nroll N\nB?";
const NET = "die n =\n| . 1 . .\n| 2 3 5 4\n| . 6 . .";

async function selectFromRowToRow() {
  await press("Control", "Home");
  await press("ArrowDown");
  await press("Shift", "ArrowDown");
  for (const _ of "| 2 ") await press("Shift", "ArrowRight");
}

/** Each has a script, a way to select in it, and the text that is then selected. */
const SELECTIONS = {
  "a line": [
    SEEN,
    async () => browser.tripleClick(await middleOf(".cm-line", "  seen T1")),
    "  seen T1 S2 E3\n",
  ],
  everything: [ASKED, () => press("Control", "a"), ASKED],
  "rows of a net": [NET, selectFromRowToRow, "| . 1 . .\n| 2 "],
};

/** Waits for the stored script to be `wanted`. */
const stores = (wanted) =>
  eventually(async () => {
    const stored = await evaluate(() => {
      const id = sessionStorage.getItem("cubec-playground/current");
      return JSON.parse(localStorage.getItem(`cubec-playground/draft/${id}`)).text;
    });
    assert.equal(stored, wanted);
  });

/** Runs in the page, and makes each edit as slow as on a busy machine. */
function slowDownEdits() {
  addEventListener("beforeinput", () => {
    const end = Date.now() + 100;
    while (Date.now() < end);
  });
}

for (const [name, [text, select, selected]] of Object.entries(SELECTIONS)) {
  test(`an edit over ${name} writes no hint into the script`, async () => {
    await visit();
    await evaluate(slowDownEdits);
    for (const [chord, inserted] of [
      [["x"], "x"],
      [["Backspace"], ""],
      [["Delete"], ""],
      [["Control", "x"], ""],
      // The clipboard still holds the script.
      [["Control", "v"], text],
    ]) {
      await paste("# blank");
      await stores("# blank");
      await paste(text);
      await stores(text);
      await shows(".hint", /./);
      await select();
      await press(...chord);
      await stores(text.replace(selected, inserted));
    }
  });
}

test("a new sheet is made and shown, and the keys work after a click on it", async () => {
  await visit();
  await click("#new-sheet");
  await click("#make");
  const questions = () =>
    [...document.querySelector("#sheet").shadowRoot.querySelectorAll("article")].filter(
      (article) => article.offsetHeight > 0,
    ).length;
  await eventually(async () => assert.equal(await evaluate(questions), 12));
  await evaluate(() => {
    window.done = [];
    window.print = () => done.push("printed");
    HTMLAnchorElement.prototype.click = () => done.push("saved");
  });
  await click("#sheet");
  await press("Control", "p");
  await press("Control", "s");
  await eventually(async () => assert.deepEqual(await evaluate(() => done), ["printed", "saved"]));
  await press("F1");
  await shows("#reference-title", /language/);
});

test("the output is copied in one press", async () => {
  await visit();
  await paste(`${DIE}N?\nB?`);
  await shows("#output", /^N2\nB6\n$/);
  await click("#copy-output");
  await shows(".notice", /copied: 2 lines/);
  await click(".cm-line");
  await press("Control", "a");
  await press("Control", "v");
  await stores("N2\nB6\n");
});

test("F12 goes to a name's definition, and F2 renames it", async () => {
  await visit();
  await paste(`${DIE}use 주사위`);
  await press("F12");
  await shows(".cm-activeLine", /^die/);
  await press("F2");
  await shows("#naming-title", /주사위/);
  await press("d");
  await press("Enter");
  await stores(`${DIE}use 주사위`.replaceAll("주사위", "d"));
});

test("a search can be stopped", async () => {
  await visit();
  await paste(
    `${DIE}board m = 1 x 3\n  start 1 1\n  let k = 0\n  set k = k + 1\n  goal k < 0\nsolve m`,
  );
  await shows("#progress", /states/);
  await click("#run");
  await shows("#status", /^Stopped/);
  await paste(`${DIE}B?`);
  await shows("#output", /^B6\n$/);
});

test("the script is there on the next visit, and a link carries it", async () => {
  await visit();
  await paste(`${DIE}N?`);
  await shows("#output", /^N2\n$/);
  await click("#share");
  await shows("#link-note", /Cop/);
  const link = await evaluate(() => address.value);
  await visit();
  await shows("#output", /^N2\n$/);
  await paste(`${DIE}S?`);
  await shows("#output", /^S5\n$/);
  await visit(link);
  await shows("#output", /^N2\n$/);
});
