// What the page says of a stack, and which of its dice it draws.

import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluate, go, script, textOf, textsOf, withPage } from "../harness.js";

const DIE = "die d = T1 B6 N2 S5 E3 W4\n";

/** Each unfolded die, as its labels by side and its asked sides. */
const unfolded = () =>
  evaluate(() =>
    [...document.querySelectorAll(".flat figure")].map((figure) => {
      const squares = [...figure.querySelectorAll(".net-face")];
      const sideOf = (square) => square.querySelector(".side-name").textContent;
      return {
        faces: Object.fromEntries(
          squares.map((it) => [sideOf(it), it.querySelector(".label").textContent]),
        ),
        asked: squares
          .filter((square) => square.matches(".asked"))
          .map(sideOf)
          .sort(),
      };
    }),
  );

const fitsPicture = () =>
  evaluate(() => {
    const { x, y, width, height } = document.querySelector(".scene").getBBox();
    return x >= -320 && x + width <= 320 && y >= -260 && y + height <= 260;
  });

test("a small stack fits whole, and has its answer only at the end", () => {
  const text = `${DIE}stack s =\n  | d*2 d\n  | . d\n  touch same\nsum s most hidden\nexpect 44`;
  return withPage(script("stack.cube", text), {}, async () => {
    await go(2, 0);
    assert.equal(await textOf(".answer"), "");
    assert.deepEqual((await unfolded())[1].faces, { T: "", B: "?", N: "", S: "", E: "", W: "" });
    await go(2, 2);
    assert.equal(await textOf(".answer"), "Answer: 44");
    assert.equal(await textOf(".story .note"), "");
    assert.ok(await fitsPicture());
  });
});

test("a stack with no way has blank dice", () =>
  withPage(script("none.cube", `${DIE}stack s = d*2\n  touch 13\nsolve s`), {}, async () => {
    await go(2, 2);
    assert.match(await textOf(".rule"), /^No way/);
    const labels = (await unfolded()).flatMap(({ faces }) => Object.values(faces));
    assert.deepEqual(labels, Array(12).fill(""));
  }));

test("of a tall tower, only the dice round the asked one are drawn, and the page says so", () => {
  const text = `${DIE}stack s = d*20000\n  seen 15000 T2\nin s 15000 B?`;
  return withPage(script("tall.cube", text), {}, async () => {
    await go(2, 2);
    assert.equal(await textOf(".story .note"), "Of its 20000 dice, only 14992 to 15007 are drawn.");
    assert.equal((await textsOf(".flat figcaption"))[8], "#15000: d");
    const { faces, asked } = (await unfolded())[8];
    assert.deepEqual([faces.B, asked], ["5", ["B"]]);
    assert.equal(
      await evaluate(() => document.querySelectorAll(".scene .die-face").length),
      16 * 6,
    );
    assert.ok(await fitsPicture());
  });
});

test("a stack shows its lines, what touches what, and what a count counts", () => {
  const text = `${DIE}stack s = d*2\n  touch 8\n  seen 2 T2\ncount s`;
  return withPage(script("count.cube", text), {}, async () => {
    await go(2, 0);
    assert.deepEqual((await textsOf(".key dt, .key dd")).slice(0, 4), [
      "Rule, line 3",
      "touch 8 Faces that touch add up to 8.",
      "Rule, line 4",
      "seen 2 T2",
    ]);
    assert.equal((await unfolded())[1].faces.T, "2");
    assert.deepEqual((await textsOf(".sign")).filter(Boolean), ["#2", "#1"]);
    assert.match(await textOf(".rule"), /counts the ways to lay the dice.*Two ways differ if/);
    await go(2, 2);
    assert.equal(await textOf(".rule"), "This is the first of 16 ways to lay the dice.");
  });
});
