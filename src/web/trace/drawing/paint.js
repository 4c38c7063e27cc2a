// The faces whose labels name a colour.

import { POINTING_NAMES } from "../../generated/colour-words.js";
import { COLOURS } from "../../generated/colours.js";

const PAINTS = new Map(
  COLOURS.flatMap(([surface, ink, names], index) =>
    `${names} ${POINTING_NAMES[index]}`
      .split(" ")
      .map((name) => [name, `--plate: ${surface}; --lettering: ${ink};`]),
  ),
);
const PLAIN_NAMES = new Set(COLOURS.flatMap(([, , names]) => names.split(" ")));

/**
 * As in the pictures, only ASCII letters may differ in case.
 * @type {(label: string) => string}
 */
const folded = (label) => label.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/**
 * The style of a face.
 * @type {(label?: string) => string}
 */
export const paint = (label = "") => PAINTS.get(folded(label)) ?? "";

/**
 * Whether it looks the same however it is turned.
 * @type {(label: string) => boolean}
 */
export const isPlainColour = (label) => PLAIN_NAMES.has(folded(label));
