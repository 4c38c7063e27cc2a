// What `run` printed and reported, and the ways to take it away.

import { button, html, setText } from "../../trace/elements.js";
import { download, onPress, part, tell } from "./dom.js";
import { stemOf } from "./naming.js";

/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) =>
  number > 0 ? `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}.` : "";

const MINUS_ONE =
  "-1 from a board means that no route reaches its goal. From a dance, it means that the dance never stops.";

/**
 * A report's picture must keep its columns, but its help may wrap, and so stays in sight on a phone.
 * @type {(text: string) => HTMLElement}
 */
function reportBody(text) {
  const start = text.search(/^ *│ Help/m);
  if (start < 0) return html("pre", {}, text);
  return html(
    "pre",
    {},
    text.slice(0, start),
    html("span", { class: "advice" }, text.slice(start)),
  );
}

export class Output {
  #goTo;
  /**
   * The run of the present text, once it is over.
   * @type {ReturnType<Calls["run"]> | undefined}
   */
  #outcome;

  /**
   * @param {(line: number) => void} goTo
   * @param {() => Promise<Example>} finishRun gives the script that was run
   */
  constructor(goTo, finishRun) {
    this.#goTo = goTo;
    onPress("copy-output", async () => {
      await finishRun();
      const text = this.#whole();
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        throw new Error("The browser did not let the page copy the output. Use Save TXT.");
      }
      tell("action", `The output is copied: ${counted(text.split("\n").length - 1, "line")}`);
    });
    onPress("save-output", async () => {
      const { name } = await finishRun();
      download(`${stemOf(name)}-output.txt`, this.#whole(), "text/plain");
      tell("action", "");
    });
  }

  /** Part of a contest's answers is never passed off as all of them. */
  #whole() {
    if (!this.#outcome) throw new Error("There is no whole output: the run did not finish.");
    const { hasRun, whole } = this.#outcome;
    if (!hasRun) throw new Error("There is no output: the script has an error.");
    if (whole === "") throw new Error("There is no output: the script prints nothing.");
    if (!whole) throw new Error("The output is too long for this page. Use the cubec command.");
    return whole;
  }

  outdate() {
    this.#outcome = undefined;
  }

  /**
   * @param {boolean} isBusy for long enough to be seen
   * @param {boolean} isRun and not only drawing
   */
  setBusy(isBusy, isRun) {
    setText(part("run"), isBusy ? "Stop" : "Run");
    setText(part("progress"), "");
    part("run").classList.toggle("urgent", isBusy);
    if (isBusy && isRun) this.say("Running…");
  }

  /** @param {Progress} progress */
  showProgress({ name, states }) {
    setText(part("progress"), `${name}: ${states.toLocaleString("en")} states`);
  }

  clear() {
    this.showPrinted({ output: "", isCut: false });
  }

  /** @param {Printed} printed */
  showPrinted({ output, isCut }) {
    this.outdate();
    setText(part("output"), output);
    const note = "The output is cut here. Copy and Save TXT give all of it.";
    const notes = [...(/(^|: )-1$/m.test(output) ? [MINUS_ONE] : []), ...(isCut ? [note] : [])];
    part("reports").replaceChildren(...notes.map((each) => html("p", { class: "aside" }, each)));
  }

  /** @param {ReturnType<Calls["run"]>} outcome */
  show(outcome) {
    const { errors, warnings, reports, lastWord } = outcome;
    this.showPrinted(outcome);
    this.#outcome = outcome;
    for (const { line, severity, text } of reports) {
      const [heading, ...rest] = text.split("\n");
      const link = button(severity, () => this.#goTo(line), heading);
      link.title = `Go to line ${line}`;
      part("reports").append(html("div", { class: "report" }, link, reportBody(rest.join("\n"))));
    }
    const omitted = counted(errors + warnings - reports.length, "more report");
    if (omitted) part("reports").append(html("p", { class: "aside" }, `Not shown: ${omitted}`));
    const words = [counted(errors, "error"), counted(warnings, "warning"), lastWord];
    this.say(words.filter(Boolean).join(" ") || "Done.", errors > 0 || !outcome.hasRun);
  }

  /** @param {string} message */
  showFailure(message) {
    this.outdate();
    part("reports").replaceChildren(html("p", { class: "error", role: "alert" }, message));
    this.say("The run failed.", true);
  }

  /** @param {string} words */
  say(words, isBad = false) {
    setText(part("status"), words);
    part("status").classList.toggle("error", isBad);
  }
}
