// Runs the script after each change, then shows the statement under the cursor, and then makes the sheet.
// Last, it gives the editor the answers that were too long for a keystroke.

import { Stopped } from "./core.js";
import { messageOf } from "./dom.js";

/** @import { Core } from "./core.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Output } from "./output.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {"finished" | "unfinished" | "refused"} Ending */

/** In the order that they are done. The sheet is made in every view, since the browser's own Print cannot wait for it. */
const JOBS = /** @type {const} */ (["run", "figure", "sheet", "editor"]);

/** A shorter job is left to finish. A longer one is announced, and ended if it is no longer wanted. */
const LONG_MILLISECONDS = 300;

export class Runner {
  #core;
  #output;
  #figure;
  #sheet;
  #current;
  #wants = { run: false, figure: false, sheet: false, editor: false };
  /** @type {{kind: typeof JOBS[number], isLong: boolean, hasPrinted: boolean, problem?: number} | undefined} */
  #job;
  /** @type {Promise<void> | undefined} */
  #working;
  /**
   * How the last run ended.
   * @type {Ending}
   */
  #ending = "finished";
  /**
   * The long searches that the worker has made. It never gives memory back, so it is ended once none of them is needed.
   * @type {Set<number>}
   */
  #searched = new Set();
  /** @type {(Unfinished & {text: string}) | undefined} */
  #unfinished;
  /** @type {(text: string, searches: Searches) => void} */
  onSearches = () => {};
  /** The button says Stop. It goes on saying so while edits restart a long run. */
  #isBusy = false;
  /** After Stop, an edit still gives quick answers, but a long search waits for Run. */
  #isStopped = false;

  /**
   * @param {Core} core
   * @param {Output} output
   * @param {Figure} figure
   * @param {Sheet} sheet
   * @param {() => {script: Example, line: number}} current
   */
  constructor(core, output, figure, sheet, current) {
    this.#core = core;
    this.#output = output;
    this.#figure = figure;
    this.#sheet = sheet;
    this.#current = current;
    core.onProgress = (progress) => {
      this.#searched.add(progress.problem);
      if (this.#job) this.#job.problem = progress.problem;
      if (this.#job?.kind === "run" && progress.printed) {
        this.#job.hasPrinted = true;
        output.showPrinted(progress.printed);
      }
      if (!this.#job?.isLong) return;
      if (this.#isStopped) this.#stop();
      else output.showProgress(progress);
      this.#advance();
    };
  }

  run() {
    if (this.#isStopped) this.onSearches(this.#current().script.text, "working");
    this.#isStopped = false;
    this.#wants.editor = true;
    this.follow();
  }

  /** For an edit. */
  follow() {
    this.#wants.run = true;
    this.#output.outdate();
    this.showAll();
  }

  /** @type {(text: string, unfinished: Unfinished) => void} */
  hear(text, unfinished) {
    this.#unfinished = { text, ...unfinished };
    this.#wants.editor = true;
    this.#advance();
  }

  /** For another view, or another choice in one. */
  showAll() {
    this.#sheet.outdate();
    this.#wants.sheet = true;
    this.showFigure();
  }

  showFigure() {
    this.#wants.figure = true;
    this.#advance();
  }

  /**
   * Waits until no such job is under way or wanted.
   * @param {typeof JOBS[number]} kind
   */
  async finish(kind) {
    while (this.#wants[kind] || this.#job?.kind === kind) await this.#working;
  }

  runOrStop() {
    if (this.#isBusy) this.#stop();
    else this.run();
  }

  #stop() {
    this.#isStopped = true;
    this.#wants.run = false;
    // A search for the editor alone comes after the run has ended.
    if (this.#job?.kind !== "editor") this.#ending = "unfinished";
    this.#wants.editor = true;
    this.#endWorker();
    this.showAll();
    this.#output.say("Stopped. A long search now waits for Run.");
  }

  /**
   * @param {boolean} isBusy
   * @param {boolean} isRun
   */
  #setBusy(isBusy, isRun) {
    this.#isBusy = isBusy;
    this.#output.setBusy(isBusy, isRun);
  }

  #endWorker() {
    this.#core.stop();
    this.#searched.clear();
  }

  /** What the present text leaves to do, once that is known. */
  #needs() {
    return this.#unfinished?.text === this.#current().script.text ? this.#unfinished : undefined;
  }

  /** @param {number} problem */
  #mayBeNeeded(problem) {
    return this.#needs()?.problems.includes(problem) ?? true;
  }

  #advance() {
    const [wants, job] = [this.#wants, this.#job];
    if (!job) {
      const searched = [...this.#searched];
      if (searched.length > 0 && !searched.some((it) => this.#mayBeNeeded(it))) this.#endWorker();
      const next = JOBS.find((kind) => wants[kind]);
      if (next) this.#working = this.#work(next);
    } else if (job.isLong && (wants.run || wants[job.kind])) {
      if (job.problem === undefined || !this.#mayBeNeeded(job.problem)) this.#endWorker();
    }
  }

  /** @param {typeof JOBS[number]} kind */
  async #work(kind) {
    const [job, isRun] = [{ kind, isLong: false, hasPrinted: false }, kind === "run"];
    this.#wants[kind] = false;
    this.#job = job;
    const timer = setTimeout(() => {
      job.isLong = true;
      if (isRun && !job.hasPrinted) this.#output.clear();
      if (!this.#isStopped) this.#setBusy(true, isRun);
      if (isRun || kind === "figure") this.#figure.excuse("Waiting for the run…");
      this.#advance();
    }, LONG_MILLISECONDS);
    try {
      const { script, line } = this.#current();
      if (isRun) await this.#runScript(script);
      else if (kind === "figure") await this.#figure.show(this.#core, script, line, this.#ending);
      else if (kind === "sheet") await this.#makeSheet(script);
      else await this.#settle();
    } catch (error) {
      if (!(error instanceof Stopped)) {
        this.#output.showFailure(messageOf(error));
        this.#figure.excuse("The run failed.");
        this.#ending = "unfinished";
        this.#searched.clear();
        // So that the paper says why it has no sheet.
        if (kind === "sheet") this.#wants.sheet = true;
      }
    }
    clearTimeout(timer);
    if (!this.#wants.run) this.#setBusy(false, isRun);
    this.#job = undefined;
    this.#advance();
  }

  /** @param {Example} script */
  async #runScript(script) {
    const outcome = await this.#core.call("run", script);
    this.#output.show(outcome);
    this.#ending = outcome.hasRun ? "finished" : "refused";
    if (outcome.hasRun) this.#isStopped = false;
  }

  /** @param {Example} script */
  async #makeSheet(script) {
    const mayRun = this.#ending !== "unfinished";
    this.#figure.excuseSheet(await this.#sheet.make(this.#core, script, mayRun));
  }

  /** The run has most often made the searches, and the worker has kept what they found. */
  async #settle() {
    const needs = this.#needs();
    if (!needs?.needsSearch) return;
    const maySearch = !this.#isStopped && this.#ending !== "unfinished";
    this.onSearches(
      needs.text,
      maySearch ? await this.#core.call("settled", needs.text) : "stopped",
    );
  }
}
