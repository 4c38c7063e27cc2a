// The editor's help, by keyboard and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, middleOf } from "../harness.js";
import {
  choose,
  click,
  cubec,
  DIE,
  evaluate,
  eventually,
  holds,
  isInSight,
  PHONE,
  paste,
  press,
  shows,
  tab,
  textOf,
  textsOf,
  type,
  visit,
  write,
} from "./harness.js";

/** Each of these has a different length in bytes, characters and UTF-16 units. */
const WIDE = "# 주사위 サイコロ 🎲🎲\ndie 주사위 = T=하나 B=𠮷 N=둘 S=다섯 E=셋 W=넷  # 🎲\n";

test("a slip is mended by its quick fix, by keyboard alone", () =>
  visit({}, async () => {
    await write(`${WIDE}rol N\nT?\n`);
    await shows(".cm-lintRange-error", "rol");
    await shows("#status", "1 error.");
    await press("F8");
    await shows("#here button", "Correct the keyword");
    await press("Control", ".");
    await press("Enter");
    await holds(`${WIDE}roll N\nT?\n`);
    await shows("#output", "T=다섯\n");
    await shows(".cm-lintRange-error", "");
    await press("Control", "z");
    await holds(`${WIDE}rol N\nT?\n`);
  }));

test("colours and answers stand in their places after wide characters", () =>
  visit({}, async () => {
    await write(`${WIDE}B?  # 🎲\nuse 주사위\n`.replaceAll("\n", "\r\n"));
    await shows(".is-name", "주사위\n주사위");
    assert.deepEqual(await textsOf(".is-keyword"), ["die", "use"]);
    assert.equal((await textsOf(".cm-line"))[2], "B?→ B=𠮷  # 🎲");
  }));

test("Tab completes, Enter still ends a line, and Tab otherwise leaves the editor", () =>
  visit({}, async () => {
    await write(WIDE);
    await type("use ");
    await press("Control", " ");
    await shows(".cm-completionLabel", "주사위");
    await press("Tab");
    await holds(`${WIDE}use 주사위`);
    await type("\nro");
    await shows(".cm-completionLabel", "roll");
    await press("Enter");
    await holds(`${WIDE}use 주사위\nro\n`);
    await eventually(async () => {
      await press("Tab");
      assert.ok(await evaluate(() => !document.activeElement.closest(".cm-content")));
    });
  }));

test("a hover draws the die, by key or by pointer", () =>
  visit({}, async () => {
    await write(`${WIDE}use 주사위`);
    await press("ArrowLeft");
    await press("Control", "i");
    await shows(".hover pre", /하나/);
    await press("Escape");
    await shows(".hover", "");
    await tab.hover(".is-name");
    await shows(".hover pre", /하나/);
  }));

test("Format does what `fmt` does, and says when it cannot", () =>
  visit({}, async () => {
    const text = `${WIDE}ROLL   n e\n\n\n\nt?   # 🎲`;
    await write(text);
    await press("Shift", "Alt", "KeyF");
    await holds(cubec(["fmt", "-"], text).stdout);
    await write("roll (");
    await click("#format");
    await shows(".notice", /syntax error/);
    await write(DIE);
    await shows(".notice", "");
  }));

test("the end of a long script gets its answers too", () =>
  visit({}, async () => {
    await write(`${DIE}${"roll N\n".repeat(4001)}T?`);
    await shows("#output", "T5\n");
    await shows(".hint", /→ T5$/);
  }));

test("a huge paste is refused, and the text stays", () =>
  visit({}, async () => {
    await write(DIE);
    await paste("T1 N2 E?\n".repeat(300_000));
    await shows(".notice", /limit of 2,000,000 characters/);
    await holds(DIE);
  }));

test("on a phone nothing is too wide, and a fix is a press away", () =>
  visit({ size: PHONE }, async () => {
    const excess = () => document.documentElement.scrollWidth - innerWidth;
    await write(`${DIE}T?\nrol N`);
    await shows(".report", /rol/);
    assert.ok((await evaluate(excess)) <= 0);
    await choose("#here", "Correct");
    await holds(`${DIE}T?\nroll N`);
    await shows("#shown .cubec-trace", /roll N/);
    assert.ok((await evaluate(excess)) <= 0);
    assert.equal(await textOf(".notice"), "");
  }));

test("a pasted maze is offered a board, even if all its rows pass for comments", () =>
  visit({}, async () => {
    const goal = '  start S\n  goal cell == "G"\n';
    for (const [rows, rules, status] of [
      [["#####", "#S.G#", "#####"], goal, /^The script has no statement/],
      [["S # .", ". . G"], goal, "1 error."],
      [["S..E", ".#.."], goal.replace("G", "E"), "1 error."],
      [["1 #", "2 3"], "  start 1 1\n", "1 error."],
      [["1 # 3", "4 # 6", "7 8 9"], "  start 1 1\n", "1 error."],
      [["1 2 3", "4 # 6", "7 8 9"], "  start 1 1\n", "1 error."],
    ]) {
      await write(`${rows.join("\n")}\n`);
      await shows("#status", status);
      await shows(".cm-line:first-child", rows[0]);
      await choose("#here", "Make it a board");
      await holds(`board maze =\n${rows.map((row) => `  | ${row}\n`).join("")}${rules}`);
      // Among numbers, the next report asks which are walls.
      if (rules.includes("goal")) await shows("#status", "Done.");
      else await shows("#reports", /E613/);
    }
  }));

test("on a phone rows keep their shape, a fix is above the keyboard, and Undo is a button", () =>
  visit({ size: PHONE }, async () => {
    const text = `board b =\n  | S${" .".repeat(40)}\n  start S\n${DIE}rol N\nT?\n`;
    await write(text);
    await shows("#here", /^Correct the keyword.*on line 5/);
    const [first, row, fix] = await evaluate(() =>
      [".cm-line", ".cm-line + .cm-line", "#here button"].map((selector) =>
        document.querySelector(selector).getBoundingClientRect().toJSON(),
      ),
    );
    assert.ok(row.height < 1.5 * first.height);
    assert.ok(fix.top > 0 && fix.bottom < PHONE.height / 2);
    assert.ok(await evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await choose("#here", "Correct");
    await holds(text.replace("rol", "roll"));
    await click("#undo");
    await holds(text);
    await click("#redo");
    await holds(text.replace("rol", "roll"));
  }));

const BOARD = 'board m =\n  | S . G\n  start S\n  goal cell == "G"\n';

for (const [device, size] of [["a desktop"], ["a phone", PHONE]]) {
  test(`on ${device} a fix scrolls to the line that it changes`, () =>
    visit({ size }, async () => {
      const filler = "spin cw\n".repeat(100);
      await write(`${DIE}${filler}rol N\n${filler}`);
      await choose("#here", "Correct the keyword");
      await eventually(async () => assert.ok(await isInSight(".cm-activeLine", "roll N")));

      await write(`${DIE}${filler}${BOARD}${filler}solve m\ncost 2`);
      await choose("#here", "Move line 207 to the board m");
      await holds(`${DIE}${filler}${BOARD}  cost 2\n${filler}solve m`);
      await eventually(async () => assert.ok(await isInSight(".cm-activeLine", "  cost 2")));
    }));
}

test("a view that is typed below its die's query is moved up", () =>
  visit({}, async () => {
    await write("die v = any 1 2 3 4 5 6\ncount v\nseen T1 S2 E3");
    await choose("#here", "Move line 3 to the die v");
    await holds("die v = any 1 2 3 4 5 6\n  seen T1 S2 E3\ncount v");
    await shows("#status", "Done.");
  }));

test("F2 renames every use as one edit, and says why it refuses", () =>
  visit({}, async () => {
    const text = `${WIDE}${BOARD}  let k = 0\n  set k = k + 1 if k < 1\n# 주사위\nuse 주사위`;
    await write(text);
    await press("F2");
    await shows("#naming-title", "Rename 주사위");
    await type("m\n");
    await shows("#naming-note", "Not renamed: m is already used as a name here.");
    await type("ine\n");
    await holds(text.replace("die 주사위", "die mine").replace("use 주사위", "use mine"));
    await press("Control", "z");
    await holds(text);
    await click(".is-name", "k");
    await press("F2");
    await shows("#naming-title", "Rename k");
    await type("rolls\n");
    await holds(text.replaceAll(" k ", " rolls "));
    await press("Control", "Home");
    await press("F2");
    await shows(".notice", /put the cursor on a name/);
  }));

test("F12 and Ctrl+click go to where a name or a face is defined", () =>
  visit({}, async () => {
    const selects = (wanted) =>
      eventually(async () => {
        assert.equal(await evaluate(() => `${getSelection()}`), wanted);
        assert.ok(await isInSight(".cm-activeLine", "die 주사위"));
      });
    await write(`${WIDE}${"spin cw\n".repeat(100)}use 주사위\nB?`);
    await press("F12");
    await selects("B=𠮷");
    // The strip under the editor fills in its own time, and may move the line from under the mouse.
    await eventually(async () => {
      await press("Control", "End");
      await shows(".cm-activeLine .hint", /B=/);
      const name = await middleOf(".cm-line:nth-last-child(2) .is-name");
      await tab.keyboard.down("Control");
      await browser.drag(name);
      await tab.keyboard.up("Control");
      await tab.waitForFunction(() => `${getSelection()}` === "주사위", { timeout: 3000 });
    });
    await selects("주사위");
    await press("Control", "Home");
    await press("F12");
    await shows(".notice", /cursor on a name or a face/);
  }));
