// Answers the page's calls, one at a time and in order, from the core.

import {
  decode,
  Editor,
  encode,
  initSync,
  questions,
  Script,
} from "../../../../target/bindings/cubec.js";

/** A page lays out more text than this too slowly to keep up with typing. */
const OUTPUT_LIMIT = 200_000;
const PROGRESS_MILLISECONDS = 100;

/** @type {(message: FromWorker) => void} */
const send = (message) => postMessage(message);

/** @type {{text: string, editor: Editor} | undefined} */
let edited;

/** @type {(text: string) => Editor} */
function editorOf(text) {
  edited ??= { text, editor: new Editor(text) };
  if (edited.text !== text) edited.editor.change(text);
  edited.text = text;
  return edited.editor;
}

/** @type {Example & {script: Script} | undefined} */
let checked;

/** @type {(wanted: Example) => Script} */
function scriptOf({ name, text }) {
  if (checked?.text !== text || checked.name !== name) {
    checked?.script.free();
    checked = { name, text, script: new Script(name, text) };
  }
  return checked.script;
}

/** @implements {Watcher} */
class Progressing {
  /** @type {Printed} */
  all = { output: "", isCut: false };
  #hasNews = true;
  #toldAt = performance.now();

  /** @param {string} answers */
  printed(answers) {
    if (this.all.isCut) return;
    const output = this.all.output + answers;
    this.all = { output: output.slice(0, OUTPUT_LIMIT), isCut: output.length > OUTPUT_LIMIT };
    this.#hasNews = true;
  }

  /** @type {Watcher["searched"]} */
  searched(board, states) {
    if (performance.now() - this.#toldAt < PROGRESS_MILLISECONDS) return;
    send({ progress: { board, states, printed: this.#hasNews ? this.all : undefined } });
    this.#hasNews = false;
    this.#toldAt = performance.now();
  }
}

/** @type {Calls} */
const calls = {
  marks: (text, { from, to }) => JSON.parse(editorOf(text).marks(from, to)),
  reports: (text) => JSON.parse(editorOf(text).reports()),
  offers: (text, at) => JSON.parse(editorOf(text).offers(at)),
  hover: (text, at) => JSON.parse(editorOf(text).hover(at)),
  completions: (text, at) => JSON.parse(editorOf(text).completions(at)),
  formatting: (text) => JSON.parse(editorOf(text).formatting()),
  decode: (bytes) => JSON.parse(decode(bytes)),
  encode: (text, form) => new Uint8Array(encode(text, form)),
  run(script) {
    const watcher = new Progressing();
    return { ...JSON.parse(scriptOf(script).run(watcher)), ...watcher.all };
  },
  trace: (script, line) => JSON.parse(scriptOf(script).trace(line, new Progressing())),
  picture: (script, line, { answers, pips }) =>
    JSON.parse(scriptOf(script).picture(line, answers, pips, new Progressing())),
  sheet: (script, { answers, pips, isLetter, isBare }) =>
    JSON.parse(scriptOf(script).sheet(answers, pips, isLetter, isBare, new Progressing())),
  questions: (kind, level, number, seed, language) =>
    JSON.parse(questions(kind, level, number, seed, language)),
};

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if ("module" in data) initSync({ module: data.module });
    else send({ result: Reflect.apply(calls[data.name], calls, data.values) });
  } catch (error) {
    // A panic is thrown with its message. Rust traps without one only when memory is refused.
    const isTrap = error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
    send({ failure: `${error}`, isOutOfMemory: isTrap || /out of memory/i.test(`${error}`) });
  }
});
