// A question's picture, saved or copied as PNG.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import {
  click,
  DIE,
  downloadBy,
  evaluate,
  eventually,
  shows,
  tab,
  visit,
  write,
} from "./harness.js";

const QUESTION = `${DIE}question What is on the right?\nT1 S5 E?\n`;

/** A PNG's width and height stand in its first chunk. */
const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

const drawn = (...options) =>
  spawnSync(process.env.CUBEC, ["draw", "--line=3", "--format=png", ...options], {
    input: QUESTION,
  }).stdout;

/** The shares of a PNG's pixels that are white and that are dark. Both must be opaque. */
const shadesOf = (png) =>
  tab.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const share = (colour) => pixels.filter((pixel) => pixel === colour).length / pixels.length;
      return { white: share(0xffffffff), dark: share(0xff111111) };
    },
    [...png],
  );

test("a question is saved as the PNG that the command draws", () =>
  visit({}, async () => {
    await write(QUESTION);
    await click("#answers");
    const saved = await eventually(async () => {
      const { name, bytes } = await downloadBy("#save-png");
      assert.match(name, /-\d\.png$/);
      assert.deepEqual(sizeOf(bytes), sizeOf(drawn()));
      return bytes;
    });
    const [ours, theirs] = [await shadesOf(saved), await shadesOf(drawn())];
    for (const shade of ["white", "dark"])
      assert.ok(Math.abs(ours[shade] / theirs[shade] - 1) < 0.2, JSON.stringify([ours, theirs]));
  }));

test("a question is copied as PNG, and the page says whether with its answer", () =>
  visit({}, async () => {
    await write(QUESTION);
    await evaluate(() => {
      navigator.clipboard.write = async ([item]) => {
        window.copied = [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
      };
    });
    await eventually(async () => {
      await click("#copy-png");
      assert.deepEqual(
        sizeOf(Buffer.from(await evaluate(() => copied))),
        sizeOf(drawn("--answers")),
      );
    });
    await shows("#notices", /The picture, with its answer, is copied/);
    await evaluate(() => {
      navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await click("#copy-png");
    await shows("#notices", /did not let the page copy the picture. Use Save PNG/);
  }));
