// Underlines the labels that could be taken for one another, such as 6 and 9.

import { TWINS } from "../../generated/twins.js";
import { svg } from "../elements.js";

/**
 * Those of every die and option in a case.
 * @type {(shown: Case) => string[]}
 */
function labelsIn(shown) {
  switch (shown.kind) {
    case "dance":
      return [];
    case "die":
      return [shown.labels, shown.steps[0]?.other?.labels ?? {}].flatMap(Object.values);
    case "views":
      return shown.labels;
    case "which":
      return [
        ...Object.values(shown.die?.labels ?? {}),
        ...shown.steps.flatMap(({ faces }) => Object.values(faces)),
        ...shown.steps.flatMap(({ net }) => net?.squares.map(({ label }) => label) ?? []),
      ];
    case "stack":
      return shown.steps.flatMap(({ faces }) => faces).flatMap(Object.values);
    case "board":
      // A `set` may relabel a face.
      return [shown.labels, ...shown.steps.map(({ after }) => after.faces)].flatMap(Object.values);
  }
}

/** @type {(emblem: Element) => void} */
function underline(emblem) {
  // With a line above it too, a shape still looks the same after a half turn.
  const tops = emblem.querySelector(".shape") ? [-30, 26] : [26];
  emblem.append(
    ...tops.map((y) => svg("rect", { class: "underline", x: -15, y, width: 30, height: 4 })),
  );
}

/**
 * The same show, with each pair of twins in the case underlined wherever a die has one.
 * @type {(shown: Case, show: Show) => Show}
 */
export function withTwinsUnderlined(shown, show) {
  const labels = new Set(labelsIn(shown));
  const twins = TWINS.map((pair) => [...pair]).filter((pair) => pair.every((it) => labels.has(it)));
  if (twins.length === 0) return show;
  const selector = twins
    .flat()
    .map((label) => `.label[data-label="${label}"]`)
    .join();
  /** @type {(parts: Element[]) => Element[]} */
  const underlined = (parts) => {
    for (const part of parts) part.querySelectorAll(selector).forEach(underline);
    return parts;
  };
  return {
    ...show,
    flat: (stop) => underlined(show.flat(stop)),
    picture(time, orbit) {
      const picture = show.picture(time, orbit);
      return { ...picture, parts: underlined(picture.parts) };
    },
  };
}
