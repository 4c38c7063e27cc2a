// Prints files of HTML on A4, and reads back the text of each page.

import { execFileSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "../browsers.js";

function printInWebKit(gjs, files) {
  const program = fileURLToPath(new URL("webkit.js", import.meta.url));
  // The printer is found by its English name.
  const env = { ...process.env, LC_ALL: "C.UTF-8", GTK_PRINT_BACKENDS: "file" };
  execFileSync(gjs, ["-m", program, ...files], { env, stdio: "pipe", timeout: 120_000 });
}

async function printWithPuppeteer(program, files) {
  const { tab, close } = await launch(program);
  try {
    for (const file of files) {
      await tab.goto(pathToFileURL(file).href);
      await tab.pdf({ path: `${file}.pdf`, format: "A4" });
    }
  } finally {
    await close();
  }
}

/** `program` is the path of Chromium, of Firefox, or of gjs for WebKit. */
export const printAll = (program, files) =>
  program.endsWith("gjs") ? printInWebKit(program, files) : printWithPuppeteer(program, files);

/** Of a file that has been printed. */
export const pagesOf = (file) =>
  execFileSync("pdftotext", ["-raw", `${file}.pdf`, "-"], { encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
