// Builds elements. Strings only ever become text nodes, so a script's text cannot become markup.

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(className: string, caption: string, drawing: Element) => Element} */
function figure(className, caption, drawing) {
  const element = Object.assign(document.createElement("figure"), { className });
  element.append(
    Object.assign(document.createElement("figcaption"), { textContent: caption }),
    drawing,
  );
  return element;
}

/**
 * Leaves equal text alone, or a screen reader would say it again at every frame.
 * @type {(id: string, text: string) => void}
 */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
