// Fits a die's label on a face.

const LONGEST_SINGLE_LINE = 8;
/** Three lines of seven hold any 64-bit number. */
const LINE_LENGTH = 7;
const LONGEST_LABEL = 3 * LINE_LENGTH;

const graphemes = new Intl.Segmenter();
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;

/** @type {(label: string) => string[]} */
function labelLines(label) {
  const letters = [];
  for (const { segment } of graphemes.segment(label)) {
    if (letters.length === LONGEST_LABEL) {
      letters[LONGEST_LABEL - 1] = "…";
      break;
    }
    letters.push(segment);
  }
  if (letters.length <= LONGEST_SINGLE_LINE) return [label];
  const length = Math.ceil(letters.length / Math.ceil(letters.length / LINE_LENGTH));
  const lines = [];
  while (letters.length > 0) lines.push(letters.splice(0, length).join(""));
  return lines;
}

/**
 * The label for a face 100 wide around the origin.
 * @type {(label: string, transform: string) => Element}
 */
function fittedLabel(label, transform) {
  const lines = labelLines(label);
  const widthInEms = Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
  const size = Math.min(46, 56 / lines.length, 78 / widthInEms);
  const rows = lines.map((line, row) =>
    svg("text", { y: (row - (lines.length - 1) / 2) * size * 1.1 }, line),
  );
  return svg("g", { class: "label", transform, "font-size": size }, ...rows);
}
