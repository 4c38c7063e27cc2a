// A question's text, rules and working, at the steps that belong to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluate, go, script, textOf, textsOf, withPage } from "../harness.js";

const FILE = script(
  "questions.cube",
  `die d = T1 B6 N2 S5 E3 W4
board b =
  | S . G
  start S
  require T != 5
  goal cell == "G"
question <b>굴린</b> 뒤 윗면은?
roll N
T?
question Which is the die?
which is d
  option T1 S2 E3
  option T1 S2 E4
question Find the way.
use d
solve b
`,
);

test("a question stands beside each of its steps, and beside no other", () =>
  withPage(FILE, {}, async () => {
    for (const [entry, step, text] of [
      [1, 0, undefined],
      [1, 1, "<b>굴린</b> 뒤 윗면은?"],
      [1, 2, "<b>굴린</b> 뒤 윗면은?"],
      [2, 0, "Which is the die?"],
      [2, 2, "Which is the die?"],
      [4, 1, "Find the way."],
    ]) {
      await go(entry, step);
      assert.equal((await textsOf(".question p"))[0], text, `entry ${entry}, step ${step}`);
      assert.equal(await evaluate(() => document.querySelector(".question b")), null);
    }
    assert.match(await textOf(".question"), /No roll may leave 5 on top/);
  }));

test("its working comes with its answer, and not before", () =>
  withPage(FILE, {}, async ({ questions }) => {
    for (const [index, entry] of [1, 2, 4].entries()) {
      await go(entry, 1);
      assert.deepEqual(await textsOf(".working li"), []);
      await go(entry, 2);
      assert.ok(questions[index].working.length > 0);
      assert.deepEqual(await textsOf(".working li"), questions[index].working);
    }
  }));
