// Builds elements. Strings only ever become text nodes, so a script's text cannot become markup.

/** @typedef {Record<string, string | number>} Attributes */

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {<T extends keyof HTMLElementTagNameMap>(tag: T, attributes: Attributes, ...children: Child[]) => HTMLElementTagNameMap[T]} */
export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(className: string, onPress: () => void, ...children: Child[]) => HTMLButtonElement} */
export function button(className, onPress, ...children) {
  const element = html("button", { class: className, type: "button" }, ...children);
  element.addEventListener("click", onPress);
  return element;
}

/** @type {(className: string, caption: string, viewBox: string, description: string, parts: Element[]) => Element} */
export const figure = (className, caption, viewBox, description, parts) =>
  html(
    "figure",
    { class: className },
    html("figcaption", {}, caption),
    svg("svg", { viewBox, role: "img", "aria-label": description }, ...parts),
  );

/** @type {(className: string, entries: [Child, Child][]) => HTMLElement} */
export const definitions = (className, entries) =>
  html(
    "dl",
    { class: className },
    ...entries.map(([term, meaning]) =>
      html("div", {}, html("dt", {}, term), html("dd", {}, meaning)),
    ),
  );

/**
 * Leaves equal text alone: a click is lost if what was pressed is replaced before its release.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
