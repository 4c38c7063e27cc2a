// The picture, and the dragging that turns it.

import { DEFAULT_ORBIT, orbitedBy } from "../drawing/camera.js";
import { drawCompass } from "../drawing/compass.js";
import { button, html, svg } from "../elements.js";

const RADIANS_PER_PIXEL = 0.008;

/** @type {(element: SVGElement, onMove: (right: number, down: number) => void) => void} */
function onDrag(element, onMove) {
  /** @type {PointerEvent} */
  let last;
  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    last = event;
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    onMove(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
}

/** @type {() => Element} */
function sphereShine() {
  const stops = Object.entries({ "0%": "#c9ffe4", "35%": "#19b873", "100%": "#04502f" });
  return svg(
    "radialGradient",
    { id: "cubec-trace-shine", cx: 0.35, cy: 0.3, r: 0.75 },
    ...stops.map(([offset, colour]) => svg("stop", { offset, "stop-color": colour })),
  );
}

export class Stage {
  /** @type {Orbit | undefined} */
  #chosenOrbit;
  #usualOrbit = DEFAULT_ORBIT;
  #scene = svg("g", { class: "scene" });
  #compass = svg("svg", { class: "compass", viewBox: "-67 -67 134 134", "aria-hidden": "true" });
  #reset = button("reset-view", () => this.resetView(), "Reset view");

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    const picture = svg(
      "svg",
      {
        class: "picture",
        viewBox: "-320 -260 640 520",
        role: "img",
        "aria-label": "This step in 3-D",
      },
      svg("defs", {}, sphereShine()),
      this.#scene,
    );
    onDrag(picture, (right, down) =>
      this.pull(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL),
    );
    this.element = html("div", { class: "stage" }, picture, this.#compass, this.#reset);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pull(right, down) {
    this.#chosenOrbit = orbitedBy(this.#chosenOrbit ?? this.#usualOrbit, -right, down);
    this.onChange();
  }

  resetView() {
    this.#chosenOrbit = undefined;
    this.onChange();
  }

  /**
   * @param {Show} show
   * @param {number} time
   */
  draw(show, time) {
    if (show.orbit !== this.#usualOrbit) this.#chosenOrbit = undefined;
    this.#usualOrbit = show.orbit;
    const { camera, parts, heading } = show.picture(time, this.#chosenOrbit ?? show.orbit);
    this.#scene.replaceChildren(...parts);
    this.#compass.replaceChildren(...drawCompass(camera, heading));
    this.#reset.hidden = !this.#chosenOrbit;
  }
}
