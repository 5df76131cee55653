// The rooms as fields to type in. They are one Tab stop, and the arrows move among them.

import { el } from "#dom";
import { MARGIN, ems, moved, table } from "#grid";
import { pane } from "#pane";

/** @typedef {import("#pane").Pair} Pair */

const HIGH = 32;

/**
 * @param {{
 *   count: () => Pair, text: (row: number, col: number) => string,
 *   isRoom: (text: string) => boolean, typed: (at: Pair, text: string) => void
 * }} rooms
 * @returns {{element: HTMLElement, refill: () => void, focus: () => void}}
 */
export function fields({ count, text, isRoom, typed }) {
  const element = el("div", { class: "fields", role: "grid", "aria-label": "The rooms" });
  /** @type {Pair} */
  let cursor = [0, 0];
  let widest = 0;
  /** @type {Pair | undefined} The selection to give the cursor's field when it has been drawn. */
  let selection;

  const inputAt = (/** @type {Pair} */ at) =>
    element.querySelector(/** @type {"input"} */ (`[data-room="${at}"]`));
  const needed = (/** @type {string} */ value) => Math.min(ems(value), 9);

  /** @type {(row: number, col: number) => HTMLElement} */
  function cell(row, col) {
    const input = el("input", {
      value: text(row, col),
      autocomplete: "off",
      onclick: () => input.selectionStart === input.selectionEnd && input.select(),
      tabindex: String([row, col]) === String(cursor) ? 0 : -1,
      "data-room": `${row},${col}`,
      "aria-label": `Room (${row},${col})`,
      "aria-invalid": String(!isRoom(text(row, col))),
    });
    input.addEventListener("focus", () => {
      inputAt(cursor)?.setAttribute("tabindex", "-1");
      [cursor, input.tabIndex] = [[row, col], 0];
    });
    input.addEventListener("input", () => {
      input.setAttribute("aria-invalid", String(!isRoom(input.value)));
      typed([row, col], input.value);
      if (needed(input.value) <= widest) return;
      sight.resize();
      sight.show(cursor);
    });
    input.addEventListener("keydown", (event) => {
      const [start, end] = [input.selectionStart, input.selectionEnd];
      /** @type {Record<string, boolean>} */
      const movesCaret = {
        ArrowLeft: start !== 0,
        ArrowRight: end !== input.value.length,
        Home: true,
        End: true,
      };
      const to = moved(event, [row, col], count());
      if (!to || movesCaret[event.key]) return;
      event.preventDefault();
      focus(to);
    });
    return el("div", { role: "gridcell" }, input);
  }

  const sight = pane(element, {
    count,
    least: () => [count()[0] * HIGH + MARGIN[0] + 16, 0],
    measure() {
      widest = 1.8;
      for (let row = 0; row < count()[0]; row++)
        for (let col = 0; col < count()[1]; col++)
          widest = Math.max(widest, needed(text(row, col)));
      const wide = Math.ceil(widest * 14 + 12);
      element.style.setProperty("--wide", `${wide}px`);
      return { cell: [HIGH, wide], margin: MARGIN };
    },
    draw(first, shown) {
      const active = document.activeElement;
      if (active instanceof HTMLInputElement && element.contains(active))
        selection ??= [active.selectionStart ?? 0, active.selectionEnd ?? 0];
      const inSight = (/** @type {0 | 1} */ axis) =>
        Math.max(first[axis], Math.min(cursor[axis], first[axis] + shown[axis] - 1));
      cursor = [inSight(0), inSight(1)];
      return table(count(), first, shown, cell);
    },
    drawn() {
      if (!selection) return;
      inputAt(cursor)?.focus({ preventScroll: true });
      inputAt(cursor)?.setSelectionRange(...selection);
      selection = undefined;
    },
  });

  function focus(to = cursor) {
    [cursor, selection] = [to, [0, text(...to).length]];
    sight.show(to);
  }
  return { element, refill: sight.resize, focus };
}
