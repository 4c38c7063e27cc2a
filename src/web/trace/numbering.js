// The numbers that name a case. They count as the command's options do: `--case N` counts only dances.

/** @type {(cases: Case[], number: number) => number} */
export const indexOfDance = (cases, number) =>
  cases.findIndex((shown) => shown.kind === "dance" && shown.number === number);

/**
 * The case that a search such as "73", "case 73" or "line 9" names, or -1.
 * @type {(cases: Case[], search: string) => number}
 */
export function indexNamedBy(cases, search) {
  const [, word, digits] = /^(case|dance|line|) ?(\d+)$/.exec(search) ?? [];
  if (!digits) return -1;
  const number = Number(digits);
  if (word === "line") return cases.findIndex(({ line }) => line === number);
  if (word === "dance" || cases.some(({ kind }) => kind === "dance"))
    return indexOfDance(cases, number);
  return number <= cases.length ? number - 1 : -1;
}
