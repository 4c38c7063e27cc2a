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
/** How much is kept to be copied or saved. */
const WHOLE_LIMIT = 50_000_000;
const PROGRESS_MILLISECONDS = 100;

/** @type {(message: FromWorker) => void} */
const send = (message) => postMessage(message);

/** @type {{text: string, describes: boolean, editor: Editor} | undefined} */
let edited;

/** @type {(text: string, describes?: boolean) => Editor} */
function editorOf(text, describes = false) {
  if (edited?.text !== text || edited.describes !== describes) {
    edited?.editor.free();
    edited = { text, describes, editor: new Editor(text, describes) };
  }
  return edited.editor;
}

/** @type {Example & {script: Script, isSearched: boolean} | undefined} */
let checked;

/**
 * Only a run has a watcher. So a picture that is made after Stop starts no search again.
 * @type {(wanted: Example, watcher?: Watcher) => Script}
 */
function scriptOf({ name, text }, watcher) {
  if (checked?.text !== text || checked.name !== name || (watcher && !checked.isSearched)) {
    checked?.script.free();
    checked = { name, text, script: new Script(name, text, watcher), isSearched: Boolean(watcher) };
  }
  return checked.script;
}

/** @implements {Watcher} */
class Progressing {
  /** @type {Printed} */
  all = { output: "", isCut: false };
  /** @type {string | undefined} */
  whole = "";
  #hasNews = true;
  #toldAt = performance.now();

  /** @param {string} answers */
  printed(answers) {
    if (this.whole === undefined) return;
    const output = this.whole + answers;
    this.whole = output.length > WHOLE_LIMIT ? undefined : output;
    if (this.all.isCut) return;
    this.all = { output: output.slice(0, OUTPUT_LIMIT), isCut: output.length > OUTPUT_LIMIT };
    this.#hasNews = true;
  }

  /** @type {Watcher["searched"]} */
  searched(name, states, problem) {
    if (performance.now() - this.#toldAt < PROGRESS_MILLISECONDS) return;
    send({ progress: { name, states, problem, printed: this.#hasNews ? this.all : undefined } });
    this.#hasNews = false;
    this.#toldAt = performance.now();
  }
}

/** @type {Calls} */
const calls = {
  marks: (text, { from, to }) => JSON.parse(editorOf(text).marks(from, to)),
  unfinished: (text) => JSON.parse(editorOf(text).unfinished()),
  reports: (text, describes) => JSON.parse(editorOf(text, describes).reports()),
  offers: (text, describes, at) => JSON.parse(editorOf(text, describes).offers(at)),
  settled(text) {
    const editor = new Editor(text, true, new Progressing());
    const settled = {
      hints: JSON.parse(editor.hints()).hints,
      reports: JSON.parse(editor.reports()),
    };
    editor.free();
    return settled;
  },
  hover: (text, at) => JSON.parse(editorOf(text).hover(at)),
  completions: (text, at) => JSON.parse(editorOf(text).completions(at)),
  definition: (text, at) => JSON.parse(editorOf(text).definition(at)),
  name: (text, at) => editorOf(text).name(at),
  rename: (text, at, name) => JSON.parse(editorOf(text).rename(at, name)),
  formatting: (text) => JSON.parse(editorOf(text).formatting()),
  decode: (bytes) => JSON.parse(decode(bytes)),
  encode: (text, form) => new Uint8Array(encode(text, form)),
  run(script) {
    const watcher = new Progressing();
    const outcome = JSON.parse(scriptOf(script, watcher).run(watcher));
    return { ...outcome, ...watcher.all, whole: watcher.whole };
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
