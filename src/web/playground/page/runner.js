// Runs the script after each change, and then shows the statement under the cursor.

import { Stopped } from "./core.js";
import { messageOf } from "./dom.js";

/** @import { Core } from "./core.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Output } from "./output.js" */

/** A shorter job is left to finish. A longer one is announced, and ended if it is no longer wanted. */
const LONG_MILLISECONDS = 300;

export class Runner {
  #core;
  #output;
  #figure;
  #current;
  #wants = { run: false, figure: false };
  /** @type {{isRun: boolean, isLong: boolean, hasPrinted: boolean} | undefined} */
  #job;
  /**
   * How the last run ended.
   * @type {"finished" | "unfinished" | "refused"}
   */
  #ending = "finished";
  /** A worker never gives memory back, so one that has made a long search is not used for the next. */
  #isSpent = false;
  /** The button says Stop. It goes on saying so while edits restart a long run. */
  #isBusy = false;
  /** After Stop, an edit still gives quick answers, but a long search waits for Run. */
  #isStopped = false;

  /**
   * @param {Core} core
   * @param {Output} output
   * @param {Figure} figure
   * @param {() => {script: Example, line: number}} current
   */
  constructor(core, output, figure, current) {
    this.#core = core;
    this.#output = output;
    this.#figure = figure;
    this.#current = current;
    core.onProgress = (progress) => {
      this.#isSpent = true;
      if (this.#job?.isRun && progress.printed) {
        this.#job.hasPrinted = true;
        output.showPrinted(progress.printed);
      }
      if (!this.#job?.isLong) return;
      if (this.#isStopped) this.#stop();
      else output.showProgress(progress);
    };
  }

  run() {
    this.#isStopped = false;
    this.follow();
  }

  /** For an edit. */
  follow() {
    this.#wants = { run: true, figure: true };
    this.#advance();
  }

  showFigure() {
    this.#wants.figure = true;
    this.#advance();
  }

  runOrStop() {
    if (this.#isBusy) this.#stop();
    else this.run();
  }

  #stop() {
    this.#isStopped = true;
    this.#wants = { run: false, figure: true };
    this.#ending = "unfinished";
    this.#core.stop();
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

  #advance() {
    const [wants, job] = [this.#wants, this.#job];
    if (!job) {
      if (wants.run || (wants.figure && this.#ending !== "refused")) this.#work(wants.run);
    } else if (job.isLong && (wants.run || (wants.figure && !job.isRun))) {
      this.#core.stop();
    }
  }

  /** @param {boolean} isRun */
  async #work(isRun) {
    const job = { isRun, isLong: false, hasPrinted: false };
    this.#job = job;
    const timer = setTimeout(() => {
      job.isLong = true;
      if (isRun && !job.hasPrinted) this.#output.clear();
      if (!this.#isStopped) this.#setBusy(true, isRun);
      this.#figure.excuse("Waiting for the run…");
      this.#advance();
    }, LONG_MILLISECONDS);
    try {
      await (isRun ? this.#runScript() : this.#drawFigure());
    } catch (error) {
      if (!(error instanceof Stopped)) {
        this.#output.showFailure(messageOf(error));
        this.#figure.excuse("The run failed.");
        this.#ending = "unfinished";
      }
    }
    clearTimeout(timer);
    if (!this.#wants.run) this.#setBusy(false, isRun);
    this.#job = undefined;
    this.#advance();
  }

  async #runScript() {
    if (this.#isSpent) this.#core.stop();
    this.#isSpent = false;
    this.#wants.run = false;
    const outcome = await this.#core.call("run", this.#current().script);
    this.#output.show(outcome);
    this.#ending = outcome.hasRun ? "finished" : "refused";
    if (outcome.hasRun) this.#isStopped = false;
    else this.#figure.excuse("This follows the script once it has no error.");
  }

  #drawFigure() {
    this.#wants.figure = false;
    const { script, line } = this.#current();
    return this.#figure.show(this.#core, script, line, this.#ending === "finished");
  }
}
