// The faces whose labels name a colour.

import { COLOURS } from "../../generated/colours.js";

const PAINTS = new Map(
  COLOURS.flatMap(([surface, ink, names]) =>
    names.split(" ").map((name) => [name, `--plate: ${surface}; --lettering: ${ink};`]),
  ),
);

/**
 * The style of a face. As in the pictures, only ASCII letters may differ in case.
 * @type {(label?: string) => string}
 */
export const paint = (label = "") =>
  PAINTS.get(label.replace(/[A-Z]/g, (letter) => letter.toLowerCase())) ?? "";
