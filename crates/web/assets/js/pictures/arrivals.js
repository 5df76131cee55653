// Working forward: the arrivals that each room keeps and drops.

import { board } from "#board";
import { el, plain, signed } from "#dom";

/** @type {(need: number, gained: number, fate: string) => HTMLElement} */
const line = (need, gained, fate) =>
  el(
    "tr",
    { class: fate },
    ...[plain(need), signed(gained), fate].map((text) => el("td", {}, text)),
  );

/** @type {(arrival: [need: number, gained: number]) => string} */
const pair = ([need, gained]) => `${need}/${signed(gained)}`;

/** @type {import("#pictures/index").Painter} */
export function arrivalsPicture({ rooms, steps }) {
  const { element, paint } = board(rooms, "The arrivals kept in each room");
  element.classList.add("pairs");
  const [title, body] = [el("h3"), el("tbody")];
  const heads = ["need so far", "gained", "fate"].map((text) => el("th", { scope: "col" }, text));
  return {
    board: element,
    aside: el(
      "div",
      {},
      title,
      el("table", { class: "ledger" }, el("thead", {}, el("tr", {}, ...heads)), body),
    ),
    opening:
      "An arrival is one way into a room, with its need so far and the health that it has gained.",
    key: "Each line in a room is one arrival: its need so far / its gain. ✕ marks one that is dropped.",
    draw(taken) {
      /** @type {import("#board").Look[][]} */
      const looks = rooms.map((row) => row.map(() => ({})));
      const now = steps[taken - 1];
      const here = now && "row" in now ? now : undefined;
      // An arrival is dropped for the sake of others, so those are shown with it.
      const shown =
        steps.findIndex((step, index) => index >= taken - 1 && step.kind === "keep") + 1;
      const lines = [];
      const dropped = [];
      for (const [index, step] of steps.slice(0, taken && shown).entries()) {
        const current = "row" in step && step.row === here?.row && step.col === here.col;
        if (step.kind === "drop" && current && index < taken) {
          lines.push(line(step.need, step.gained, "dropped"));
          dropped.push(`✕${pair([step.need, step.gained])}`);
        }
        if (step.kind !== "keep") continue;
        looks[step.row][step.col].text = [...step.arrivals.map(pair), ...dropped].join("\n");
        if (current)
          lines.push(...step.arrivals.map(([need, gained]) => line(need, gained, "kept")));
      }
      if (here) {
        for (const from of [looks[here.row - 1]?.[here.col], looks[here.row][here.col - 1]]) {
          if (from?.text) from.mark = "read";
        }
        looks[here.row][here.col].mark = "write";
      }
      paint((row, col) => looks[row][col]);
      title.textContent = here ? `Arrivals in room (${here.row},${here.col})` : "Arrivals";
      body.replaceChildren(...lines);
      return lines.length;
    },
  };
}
