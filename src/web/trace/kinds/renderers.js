// The renderer for each kind of case.

import { withLabels } from "../drawing/label.js";
import { boardRenderer } from "./board.js";
import { danceRenderer } from "./dance.js";
import { dieRenderer } from "./die.js";
import { stackRenderer } from "./stack.js";
import { viewsRenderer } from "./views.js";
import { whichRenderer } from "./which.js";

/** @type {{[Kind in Case["kind"]]: Renderer<Extract<Case, {kind: Kind}>>}} */
const RENDERERS = {
  dance: danceRenderer,
  die: dieRenderer,
  views: viewsRenderer,
  which: whichRenderer,
  stack: stackRenderer,
  board: boardRenderer,
};

/** @type {(shown: Case) => Renderer<Case>} */
export const rendererOf = (shown) => RENDERERS[shown.kind];

/** @type {(shown: Case, drawings: Drawings) => Show} */
export const present = (shown, drawings) =>
  withLabels(
    rendererOf(shown).present(shown, drawings),
    drawings,
    "twins" in shown ? shown.twins : [],
  );
