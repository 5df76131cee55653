// Working forward: the arrivals that each room keeps and drops.

import { board } from "#board";
import { el, plain, signed } from "#dom";
import { aside, ledger } from "#pictures/parts";

/** A room shows no more lines than this. The ledger has them all. */
const MOST_LINES = 3;

/** @typedef {[need: number, gained: number]} Arrival */

/** @type {(arrival: Arrival, isKept: boolean) => HTMLElement} */
const line = ([need, gained], isKept) =>
  el(
    "tr",
    { class: isKept ? "kept" : "dropped" },
    el("td", {}, `${isKept ? "" : "✕"}${plain(need)}`),
    el("td", {}, signed(gained)),
  );

/** @type {(arrival: Arrival) => string} */
const pair = ([need, gained]) => `${need}/${signed(gained)}`;

/** @type {(kept: Arrival[], dropped?: Arrival) => string} */
function stacked(kept, dropped) {
  const room = MOST_LINES - Number(dropped !== undefined);
  const lines = kept.slice(0, kept.length > room ? room - 1 : room).map(pair);
  if (lines.length < kept.length) lines.push(`${kept.length - lines.length} more`);
  return [...lines, ...(dropped ? [`✕${pair(dropped)}`] : [])].join("\n");
}

/** @type {import("#pictures/index").Painter} */
export function arrivalsPicture(run) {
  const [rooms, steps] = [run.rooms, run.steps()];
  const keeps = steps.flatMap((step, index) =>
    step.kind === "keep" ? [{ ...step, index, text: stacked(step.arrivals) }] : [],
  );
  const drops = steps.some((step) => step.kind === "drop");
  const most = Math.max(...keeps.map((keep) => keep.arrivals.length)) + Number(drops);
  const longest = keeps
    .map((keep) => pair(keep.arrivals[0]))
    .reduce((a, b) => (a.length < b.length ? b : a));
  const { element, paint } = board(rooms, "The arrivals kept in each room", {
    lines: Math.min(most, MOST_LINES),
    longest: `${drops ? "✕" : ""}${longest}`,
  });
  const [title, body] = [new Text(), el("tbody")];
  return {
    board: element,
    aside: aside(title, ledger(["need so far", "gained"], body)),
    opening:
      "An arrival is one way into a room, with its need so far and the health that it has gained.",
    key: drops ? ["arrival", "dropped", "write", "read"] : ["arrival", "write", "read"],
    draw(taken) {
      // An arrival is dropped for the sake of others, so those are shown with it.
      const done = keeps.slice(0, taken && keeps.findIndex((keep) => keep.index >= taken - 1) + 1);
      /** @type {import("#board").Look[][]} */
      const looks = rooms.map(() => []);
      const held = rooms[0].map(() => 0);
      for (const { row, col, text, arrivals } of done) {
        looks[row][col] = { text };
        held[col] = 2 * arrivals.length;
      }

      const here = done.at(-1);
      const lately = steps.slice(done.at(-2)?.index ?? 0, taken).filter((it) => it.kind === "drop");
      /** @type {Arrival[]} */
      const dropped = lately.map(({ need, gained }) => [need, gained]);
      if (here) {
        for (const from of [looks[here.row - 1]?.[here.col], looks[here.row][here.col - 1]])
          if (from) from.mark = "read";
        looks[here.row][here.col] = { text: stacked(here.arrivals, dropped.at(-1)), mark: "write" };
      }
      paint((row, col) => looks[row][col]);
      title.textContent = here ? `Arrivals in room (${here.row},${here.col})` : "Arrivals";
      body.replaceChildren(
        ...dropped.map((it) => line(it, false)),
        ...(here?.arrivals ?? []).map((it) => line(it, true)),
      );
      return held.reduce((sum, numbers) => sum + numbers);
    },
  };
}
