// Building elements. Strings always go in as text, never as markup.

/** @typedef {Record<string, string | number | boolean | EventListener>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Attributes} attributes
 * @returns {HTMLButtonElement}
 */
export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A row of buttons, of which one is chosen.
 * @param {string} label
 * @param {string[]} names
 * @param {string} chosen
 * @param {(name: string) => void} choose
 * @returns {HTMLElement}
 */
export function chips(label, names, chosen, choose) {
  const chip = (/** @type {string} */ name) =>
    button(name, () => choose(name), { "aria-pressed": String(name === chosen), "data-key": name });
  return el("div", { class: "chips", role: "group", "aria-label": label }, ...names.map(chip));
}

/**
 * A labelled figure that can be changed.
 * @param {string} label
 * @returns {{element: HTMLElement, set: (value: string | number) => void}}
 */
export function tally(label) {
  const value = el("b");
  return {
    element: el("p", { class: "tally" }, value, " ", el("span", {}, label)),
    set: (to) => (value.textContent = typeof to === "number" ? count(to) : to),
  };
}

/** @type {(value: number) => string} */
export const count = (value) =>
  value < 1e15 ? value.toLocaleString("en") : value.toExponential(1);

/** @type {(value: number) => string} */
export const plain = (value) => String(value).replace("-", "−");

/** @type {(value: number) => string} */
export const signed = (value) => (value > 0 ? `+${value}` : plain(value));

/** @type {(text: string) => string} */
export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/**
 * Scrolls a box, and never the page, until one of its parts is well inside it.
 * @param {Element} box
 * @param {Element} part
 * @param {boolean} sideways
 */
export function reveal(box, part, sideways = true) {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  if (inner.top < outer.top + 30 || inner.bottom > outer.bottom - 30) {
    box.scrollTop += inner.top - outer.top - outer.height * 0.6;
  }
  if (sideways && (inner.left < outer.left || inner.right > outer.right)) {
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}
