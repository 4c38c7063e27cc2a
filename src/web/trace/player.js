// Moves time through a case. A stop is a whole time, at which the picture is at rest.

import { clamp } from "./drawing/geometry.js";

const BEAT_MILLISECONDS = 900;
const MILLISECONDS_PER_WORD = 230;
const SHORTEST_REST = 900;
const LONGEST_REST = 6000;

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Player {
  time = 0;
  speed = 1;
  isPlaying = false;
  #goal = 0;
  #frame = 0;
  /** Milliseconds left at this stop, at normal speed. */
  #rest = 0;

  /**
   * @param {Show} show
   * @param {() => void} onChange
   */
  constructor(show, onChange) {
    this.show = show;
    this.onChange = onChange;
  }

  get end() {
    return this.show.beats.length;
  }

  /** Stops, and tells nobody. */
  halt() {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
    this.#goal = this.time;
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, this.end);
    this.halt();
    this.onChange();
  }

  togglePlay() {
    if (this.isPlaying) {
      // A movement under way is finished, so that the words and the picture agree.
      if (Number.isInteger(this.time)) this.seek(this.time);
      else this.step(1);
    } else if (this.end > 0) {
      const isOver = this.time === this.end;
      this.seek(isOver ? (this.show.loopsTo ?? 0) : this.time);
      this.isPlaying = true;
      this.#head(this.end, isOver ? this.#readingTime() : 0);
      this.onChange();
    }
  }

  /** @param {1 | -1} direction */
  step(direction) {
    // A second press skips the rest of the first one's movement, so that no press is lost.
    const isStepping = !this.isPlaying && Math.sign(this.#goal - this.time) === direction;
    const from = isStepping ? this.#goal : this.time;
    if (direction > 0 && from === this.end) {
      this.seek(this.show.loopsTo ?? from);
      return;
    }
    const goal = clamp(direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1, 0, this.end);
    this.seek(prefersStillness() ? goal : from);
    if (this.time !== goal) this.#head(goal, 0);
  }

  #readingTime() {
    const { rule, answer } = this.show.story(this.time);
    const words = rule.split(" ").length + (answer ? 6 : 0);
    return clamp(words * MILLISECONDS_PER_WORD, SHORTEST_REST, LONGEST_REST);
  }

  /**
   * @param {number} goal
   * @param {number} rest
   */
  #head(goal, rest) {
    this.#goal = goal;
    this.#rest = rest;
    let since = performance.now();
    const tick = () => {
      const now = performance.now();
      const passed = (now - since) * this.speed;
      since = now;
      // Asked for first, so that whoever hears of the change can still cancel it.
      this.#frame = requestAnimationFrame(tick);
      if (this.#rest > 0) this.#rest -= passed;
      else this.#advance(passed);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /**
   * Goes no further than the next stop.
   * @param {number} milliseconds
   */
  #advance(milliseconds) {
    const loopsTo = this.isPlaying ? this.show.loopsTo : undefined;
    if (this.time === this.end && loopsTo !== undefined) {
      this.time = loopsTo;
    } else {
      const isForward = this.#goal > this.time;
      const step = isForward ? Math.floor(this.time) : Math.ceil(this.time) - 1;
      const beats = prefersStillness() ? 0 : this.show.beats[step].length;
      const stride = beats === 0 ? 1 : milliseconds / (BEAT_MILLISECONDS * beats);
      this.time = clamp(this.time + (isForward ? stride : -stride), step, step + 1);
    }
    if (this.time === this.#goal && loopsTo === undefined) this.halt();
    else if (this.isPlaying && Number.isInteger(this.time)) this.#rest = this.#readingTime();
    this.onChange();
  }
}
