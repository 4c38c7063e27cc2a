// Labels. The drawing code says only where each goes, and `withLabels` puts the core's drawing of it there.

import { svg } from "../elements.js";
import { project } from "./camera.js";
import { add, cross, inPlane, nearestSide, onFloor, TOWARD, times, UP, unit } from "./geometry.js";

/**
 * The place for a label, on a face 100 wide round the origin whose upright is up. On a die that does not point there is
 * no angle. A face with no label is blank, or shows that it is asked for.
 * @type {(face: {label?: string, angle?: string, mark?: Mark}, transform: string) => Element}
 */
export function faceLabel({ label, angle, mark }, transform) {
  if (label === undefined) {
    const sign = mark === "asked" ? "?" : "";
    return svg("g", { class: "label", transform }, svg("text", { class: "unfilled" }, sign));
  }
  if (angle === undefined) return place(label, "plain", transform);
  if (angle === "any") return place(label, "open", transform);
  return place(label, "pointing", `${transform} rotate(${angle})`);
}

/** @type {(label: string, transform: string) => Element} */
export const cellLabel = (label, transform) => place(label, "cell", transform);

/** @type {(label: string, form: string, transform: string) => Element} */
const place = (label, form, transform) =>
  svg("g", { class: "label", transform, "data-label": label, "data-form": form, ...paint(label) });

/**
 * The attributes of an element that takes a label's colours, if it names any.
 * @type {(label?: string) => Record<string, string>}
 */
export const paint = (label) => (label === undefined ? {} : { "data-paint": label });

/**
 * The same show, with its labels drawn and painted.
 * @type {(show: Show, drawings: Drawings, twins: string[]) => Show}
 */
export function withLabels(show, drawings, twins) {
  /** @type {Map<string, Element>} */
  const parsed = new Map();
  /** @type {(element: SVGElement) => void} */
  const draw = (element) => {
    const { label = "", form = "" } = element.dataset;
    const forms = drawings.get(label)?.forms ?? {};
    const source = (twins.includes(label) ? forms[`${form} twin`] : undefined) ?? forms[form] ?? "";
    // The core has escaped the label's text, as it does for a picture.
    const drawn = parsed.get(source) ?? Object.assign(svg("g", {}), { innerHTML: source });
    parsed.set(source, drawn);
    element.append(...drawn.cloneNode(true).childNodes);
  };
  /** @type {(element: SVGElement) => void} */
  const colour = ({ dataset, style }) => {
    const { surface = null, ink = null } = drawings.get(dataset.paint ?? "") ?? {};
    style.setProperty("--plate", surface);
    style.setProperty("--lettering", ink);
  };
  /** @type {(parts: Element[]) => Element[]} */
  const labelled = (parts) => {
    const all = svg("g", {}, ...parts);
    for (const element of all.querySelectorAll("[data-form]"))
      draw(/** @type {SVGElement} */ (element));
    for (const element of all.querySelectorAll("[data-paint]"))
      colour(/** @type {SVGElement} */ (element));
    return parts;
  };
  return {
    ...show,
    flat: (stop) => labelled(show.flat(stop)),
    picture(time, orbit) {
      const picture = show.picture(time, orbit);
      return { ...picture, parts: labelled(picture.parts) };
    },
  };
}

/**
 * The transform that lays a label on a face 2 wide. With no `upright`, the label stands up however
 * the face lies: a 6 must not be taken for a 9.
 * @type {(camera: Camera, face: Pick<Face, "centre" | "normal">, upright?: Vector) => string}
 */
export function ontoFace(camera, { centre, normal }, upright) {
  const away = TOWARD[nearestSide(onFloor(camera.forward))];
  const up = upright ?? unit(inPlane(add(UP, times(away, normal[2] ** 3)), normal));
  const origin = project(camera, centre);
  const axes = [cross(up, normal), times(up, -1)].flatMap((direction) => {
    const { x, y } = project(camera, add(centre, times(direction, 2 / 100)));
    return [x - origin.x, y - origin.y];
  });
  return `matrix(${axes} ${origin.x} ${origin.y})`;
}
