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
function filled(element, attributes, children) {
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
  return filled(document.createElement(tag), attributes, children);
}

/** @type {(classes: string, ...children: Child[]) => HTMLElement} */
export const div = (classes, ...children) => el("div", { class: classes }, ...children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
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
 * A row of buttons, of which some are chosen.
 * @param {string} label
 * @param {string[]} names
 * @param {string[]} chosen
 * @param {(name: string) => void} choose
 * @returns {HTMLElement}
 */
export function chips(label, names, chosen, choose) {
  const chip = (/** @type {string} */ name) =>
    button(name, () => choose(name), {
      "aria-pressed": String(chosen.includes(name)),
      "data-key": name,
    });
  return el("div", { class: "chips", role: "group", "aria-label": label }, ...names.map(chip));
}

/** @type {(label: string, names: string[], choose?: (name: string) => void) => HTMLSelectElement} */
export function menu(label, names, choose) {
  const options = names.map((name) => el("option", {}, name));
  const select = el("select", { "aria-label": label, "data-key": label }, ...options);
  select.addEventListener("change", () => choose?.(select.value));
  return select;
}

/**
 * The root of a view. It takes the focus when a click lands on nothing else.
 * @type {(name: string) => HTMLElement}
 */
export const viewRoot = (name) => el("div", { class: `view ${name}`, tabindex: -1 });

/**
 * A view's title, and what stands beside it.
 * @type {(title: string, ...beside: Child[]) => HTMLElement}
 */
export const heading = (title, ...beside) => div("heading", el("h2", {}, title), ...beside);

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

const GROUPED = new Intl.NumberFormat("en");

/** @type {(value: number) => string} */
export const count = (value) => (value < 1e15 ? GROUPED.format(value) : value.toExponential(1));

/** @type {(value: number) => string} */
export const plain = (value) => (value < 0 ? `−${-value}` : String(value));

/** @type {(value: number) => string} */
export const signed = (value) => (value > 0 ? `+${value}` : plain(value));

/** @type {(text: string) => string} */
export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/**
 * A text in which what stands between backticks is code.
 * @type {(text: string) => (string | HTMLElement)[]}
 */
export const prose = (text) =>
  text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? el("code", {}, part) : part));

/**
 * Scrolls a box, and never the page, until one of its parts is well inside it.
 * @param {Element | null} box
 * @param {Element} part
 */
export function reveal(box, part) {
  if (!box?.isConnected) return;
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  const [down, across] = [inner.top - outer.top, inner.left - outer.left];
  const spare = box.clientHeight - inner.height;
  if (down < spare / 8 || down > (spare * 7) / 8) box.scrollTop += down - spare * 0.6;
  if (across < 0 || inner.right > outer.right)
    box.scrollLeft += across - (outer.width - inner.width) / 2;
}

/** Whether the user's latest action was a key, and not a click. */
export let byKeyboard = false;
for (const type of ["keydown", "pointerdown"])
  addEventListener(type, () => (byKeyboard = type === "keydown"), { capture: true });
