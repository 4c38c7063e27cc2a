// Moves time along a timeline.

const BEAT_MILLISECONDS = 900;
const REST_MILLISECONDS = 500;
/** A step with no movement needs a longer rest, to be read. */
const READING_MILLISECONDS = 1500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Player {
  time = 0;
  isPlaying = false;
  #goal = 0;
  #frame = 0;

  /**
   * @param {Timeline} timeline
   * @param {() => void} onChange
   */
  constructor(timeline, onChange) {
    this.timeline = timeline;
    this.end = timeline.beats.length;
    this.onChange = onChange;
  }

  /** @param {number} time */
  seek(time) {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
    this.time = this.#goal = clamp(time, 0, this.end);
    this.onChange();
  }

  togglePlay() {
    const wasPlaying = this.isPlaying;
    this.seek(!wasPlaying && this.time === this.end ? 0 : this.time);
    if (wasPlaying || this.end === 0) return;
    this.isPlaying = true;
    this.onChange();
    this.#head(this.end, reducedMotion.matches ? REST_MILLISECONDS : 0);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    // A second press skips the rest of the first one's movement, so that no press is lost.
    const isStepping = !this.isPlaying && Math.sign(this.#goal - this.time) === direction;
    const from = isStepping ? this.#goal : this.time;
    const goal = clamp(direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1, 0, this.end);
    this.seek(reducedMotion.matches ? goal : from);
    if (this.time !== goal) this.#head(goal, 0);
  }

  /**
   * @param {number} goal
   * @param {number} delay
   */
  #head(goal, delay) {
    this.#goal = goal;
    let since = performance.now() + delay;
    const tick = () => {
      const now = performance.now();
      if (now > since) since = now + this.#advance(now - since);
      if (this.time !== goal) this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /**
   * Goes no further than the next whole step, and returns how long to rest.
   * @param {number} milliseconds
   */
  #advance(milliseconds) {
    const isForward = this.#goal > this.time;
    const step = isForward ? Math.floor(this.time) : Math.ceil(this.time) - 1;
    const beats = reducedMotion.matches ? 0 : this.timeline.beats[step].length;
    const stride = beats === 0 ? 1 : milliseconds / (BEAT_MILLISECONDS * beats);
    this.time = clamp(this.time + (isForward ? stride : -stride), step, step + 1);
    if (this.time === this.#goal) this.isPlaying = false;
    this.onChange();
    if (!Number.isInteger(this.time)) return 0;
    return beats === 0 ? READING_MILLISECONDS : REST_MILLISECONDS;
  }
}
