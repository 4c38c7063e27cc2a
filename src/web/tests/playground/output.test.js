// Copying and saving the output.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  click,
  cubec,
  DIE,
  downloadBy,
  ENDLESS,
  evaluate,
  eventually,
  shows,
  textOf,
  visit,
  write,
} from "./harness.js";

test("the whole output is copied and saved, though the pane shows only part", () =>
  visit({}, async () => {
    const text = `${DIE}${"T? B? N? S? E? W?\n".repeat(15_000)}T?\n`;
    const { stdout } = cubec(["run", "-"], text);
    await evaluate(() => {
      navigator.clipboard.writeText = async (copied) => Object.assign(window, { copied });
    });
    await write(text);
    // The press does not wait for the run, so the page must.
    assert.deepEqual(await downloadBy("#save-output"), {
      name: "maze-output.txt",
      bytes: Buffer.from(stdout),
    });
    await shows("#reports", /output is cut here/);
    assert.ok((await textOf("#output")).length < stdout.length);
    await click("#copy-output");
    await eventually(async () => assert.equal(await evaluate(() => copied), stdout));
    await shows(".notice", /^The output is copied: 15,001 lines/);
  }));

test("with no whole output, or no clipboard, the page says so", () =>
  visit({}, async () => {
    await evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    for (const [text, reason] of [
      [`${DIE}T?`, /did not let the page copy the output/],
      [`${DIE}T?\nrol N`, /has an error/],
      [DIE, /prints nothing/],
    ]) {
      await write(text);
      await click("#copy-output");
      await shows(".notice", reason);
    }
    await write(ENDLESS);
    await shows("#output", "T1\n");
    await shows("#run", "Stop");
    await click("#save-output");
    await click("#run");
    await shows(".notice", /did not finish/);
    assert.equal(await evaluate(() => window.downloaded), undefined);
  }));
