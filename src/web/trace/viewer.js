// Lays out the panels, and keeps them on the same case and time.

import { clamp } from "./drawing/geometry.js";
import { button, definitions, html, setText } from "./elements.js";
import { present, rendererOf } from "./kinds/renderers.js";
import { createCaseList } from "./panels/cases.js";
import { createControls } from "./panels/controls.js";
import { Stage } from "./panels/stage.js";
import { tellStory, tellWorking } from "./panels/story.js";
import { Player } from "./player.js";

export class Viewer {
  element = html("div", { class: "viewer", tabindex: -1 });
  #index = -1;
  #title = html("bdi", {});
  #story = html("div", { class: "story", "aria-live": "polite", "aria-atomic": "true" });
  #flat = html("div", { class: "flat" });
  #working = html("section", { class: "working" });
  #key = html("section", { class: "key" });
  /** The stop that the words and the flat views now show. They are redrawn only at another. */
  #drawn = { stop: -1, heading: "" };
  #cases;
  #questions;
  /** @type {Drawings} */
  #drawings;
  #summaries;
  #falsePlaces;
  #controls;
  #list;
  /** @type {((place: Place) => void) | undefined} */
  onMove;

  /** @param {Trace} trace with at least one case */
  constructor({ file, cases, questions, drawings }) {
    this.#cases = cases;
    this.#questions = questions;
    this.#drawings = new Map(Object.entries(drawings));
    this.#summaries = cases.map((shown) => rendererOf(shown).summarise(shown));
    this.#falsePlaces = this.#summaries.flatMap(({ results }, index) =>
      results
        .filter(({ expect }) => expect?.holds === false)
        .map(({ step }) => ({ case: index + 1, step })),
    );
    this.player = new Player(present(cases[0], this.#drawings), () => this.#render());
    this.stage = new Stage(() => this.#render());
    this.#controls = createControls(this.player);
    this.#list =
      cases.length > 1
        ? createCaseList(this.element, cases, this.#summaries, (index) =>
            this.go({ case: index + 1 }),
          )
        : undefined;

    const count = this.#falsePlaces.length;
    const bar = html(
      "header",
      { class: "bar" },
      html("h1", {}, this.#title, " ", html("bdi", { class: "file" }, file)),
      count > 0
        ? button(
            "false",
            () => this.#goToFalse(),
            `✗ ${count} false`,
            html("span", { class: "wide-only" }, " expect"),
          )
        : "",
      this.#list?.toggle ?? "",
    );
    this.help = html("div", { class: "help" }, this.#key);
    this.element.classList.toggle("listed", this.#list !== undefined);
    this.element.append(
      bar,
      this.#list?.element ?? "",
      html(
        "section",
        { class: "animation", "aria-label": "Animation" },
        this.stage.element,
        this.#controls.element,
      ),
      html(
        "section",
        { class: "words", "aria-label": "This step" },
        this.#story,
        this.#flat,
        this.#working,
      ),
      this.help,
    );
  }

  /** @returns {Place} */
  get place() {
    const { show, time } = this.player;
    return { case: this.#index + 1, step: show.firstStep + show.stopToldAt(time) };
  }

  /**
   * A place that the trace does not have gives the nearest that it does. With no case, it is the first that has a step.
   * @param {Partial<Place>} place
   */
  go(place) {
    const hasSteps = (/** @type {Case} */ shown) => present(shown, this.#drawings).beats.length > 0;
    const wanted = place.case || 1 + this.#cases.findIndex(hasSteps);
    const index = clamp(Math.trunc(wanted), 1, this.#cases.length) - 1;
    if (index !== this.#index) this.#open(index);
    this.player.seek((place.step || 0) - this.player.show.firstStep);
  }

  /**
   * With no case on that side, the step stays too.
   * @param {1 | -1} direction
   */
  goToNeighbour(direction) {
    const index = this.#index + direction;
    if (index in this.#cases) this.go({ case: index + 1 });
  }

  /** To the next false `expect`, and after the last to the first. */
  #goToFalse() {
    const now = this.place;
    const next = this.#falsePlaces.find(
      (place) => (place.case - now.case || place.step - now.step) > 0,
    );
    this.go(next ?? this.#falsePlaces[0]);
  }

  /** @param {number} index */
  #open(index) {
    const show = present(this.#cases[index], this.#drawings);
    this.#index = index;
    this.#drawn = { stop: -1, heading: "" };
    this.player.show = show;
    this.element.dataset.kind = this.#cases[index].kind;
    setText(this.#title, this.#summaries[index].title);
    this.#key.replaceChildren(html("h2", {}, "Key"), definitions("terms", show.key));
    const falsePlaces = this.#falsePlaces.filter((place) => place.case === index + 1);
    this.#controls.mark(falsePlaces.map(({ step }) => step - show.firstStep));
    this.#list?.select(index);
  }

  #render() {
    const { show, time } = this.player;
    const drawn = this.#drawn;
    this.stage.draw(show, time);
    const hasMoved = drawn.stop !== show.stopToldAt(time);
    if (hasMoved) {
      drawn.stop = show.stopToldAt(time);
      const story = show.story(drawn.stop);
      drawn.heading = story.heading;
      // An option or a rule may stand outside the question that its case belongs to.
      const { kind, line: caseLine } = this.#cases[this.#index];
      const line = kind === "die" || kind === "views" ? story.statement.line : caseLine;
      const question = this.#questions.find((each) => each.first_line <= line && line <= each.line);
      this.#story.replaceChildren(...tellStory(story, question));
      const isAnswered = story.answer && question?.line === line;
      this.#working.replaceChildren(...tellWorking(isAnswered ? question.working : []));
      this.#flat.replaceChildren(...show.flat(drawn.stop));
    }
    this.#controls.update(drawn.heading);
    if (hasMoved) this.onMove?.(this.place);
  }
}
