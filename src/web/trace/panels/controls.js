// The buttons and the scrubber under the picture.

import { button, html, setText } from "../elements.js";

/** @import { Player } from "../player.js" */

const SPEEDS = [1, 2, 4, 0.5];

/** @type {(player: Player) => {element: HTMLElement, mark(falseStops: number[]): void, update(heading: string): void}} */
export function createControls(player) {
  const back = button("back", () => player.step(-1), "Back");
  const play = button("play", () => player.togglePlay());
  const forward = button("forward", () => player.step(1), "Forward");
  const speed = button("speed", () => {
    player.speed = SPEEDS[(SPEEDS.indexOf(player.speed) + 1) % SPEEDS.length];
    player.onChange();
  });
  const scrubber = html("input", {
    class: "scrubber",
    type: "range",
    min: 0,
    step: 1,
    "aria-label": "Step",
  });
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  const marks = html("div", { class: "marks", "aria-hidden": "true" });
  const track = html("div", { class: "track" }, scrubber, marks);
  /** @type {(stop: number) => string} */
  const fromLeft = (stop) => `left: ${(100 * stop) / (player.end || 1)}%`;

  return {
    element: html("div", { class: "controls" }, back, play, forward, speed, track),

    mark(falseStops) {
      const { loopsTo } = player.show;
      marks.replaceChildren(
        loopsTo === undefined ? "" : html("span", { class: "loop", style: fromLeft(loopsTo) }),
        ...falseStops.map((stop) => html("span", { class: "false", style: fromLeft(stop) }, "✗")),
      );
    },

    update(heading) {
      const { time, end, isPlaying, show } = player;
      scrubber.max = `${end}`;
      scrubber.value = `${show.stopToldAt(time)}`;
      scrubber.disabled = end === 0;
      scrubber.setAttribute("aria-valuetext", heading);
      setText(play, isPlaying ? "Pause" : "Play");
      setText(speed, `Speed ${player.speed === 0.5 ? "½" : player.speed}×`);
      // A button that is really disabled would drop the keyboard's focus.
      play.setAttribute("aria-disabled", `${end === 0}`);
      back.setAttribute("aria-disabled", `${time === 0}`);
      forward.setAttribute("aria-disabled", `${time === end && show.loopsTo === undefined}`);
    },
  };
}
