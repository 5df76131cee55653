// The pictures of strategies that fill in needs: the table, the rolling row and the wavefront.

import { board } from "#board";
import { el, plain, reveal } from "#dom";
import { aside } from "#pictures/parts";

/** @typedef {import("#engine").Step} Step */

export const NEED =
  "A room’s need is the least health with which he can enter it and still get out.";

/**
 * @param {Step | undefined} step
 * @returns {import("#engine").Stop[]}
 */
function written(step) {
  if (step?.kind === "settle") return [[step.row, step.col, step.need]];
  return step?.kind === "diagonal" ? step.rooms : [];
}

/**
 * The needs known after some steps, with the latest step's rooms marked.
 * @param {import("#data").Grid} rooms
 * @param {Step[]} steps
 * @param {number} taken
 * @returns {{looks: import("#board").Look[][], filled: number}}
 */
export function replay(rooms, steps, taken) {
  /** @type {import("#board").Look[][]} */
  const looks = rooms.map((row) => row.map(() => ({})));
  let filled = 0;
  for (const step of steps.slice(0, taken)) {
    for (const [row, col, need] of written(step))
      [looks[row][col].text, filled] = [plain(need), filled + 1];
  }
  for (const [row, col] of written(steps[taken - 1])) {
    looks[row][col].mark = "write";
    for (const exit of [looks[row + 1]?.[col], looks[row][col + 1]])
      if (exit?.text) exit.mark = "read";
  }
  return { looks, filled };
}

/** @type {import("#pictures/index").Painter} */
export function tablePicture(run) {
  const { element, paint } = board(run.rooms, "The table of needs");
  const steps = run.steps();
  return {
    board: element,
    opening: NEED,
    key: ["need", "write", "read"],
    draw(taken) {
      const { looks, filled } = replay(run.rooms, steps, taken);
      paint((row, col) => looks[row][col]);
      return filled;
    },
  };
}

/** @type {import("#pictures/index").Painter} */
export function rollingPicture(run) {
  const { element, paint } = board(run.rooms, "The row, over a ghost of the table");
  const steps = run.steps();
  const slots = run.rooms[0].map(() => el("li"));
  const list = el("ol", { class: "slots scrolls", tabindex: 0, "aria-label": "The row" }, ...slots);
  return {
    board: element,
    aside: aside("All that is in memory", list),
    opening: `${NEED} Each new need overwrites the one below it.`,
    key: ["need", "write", "read", "held", "ghost"],
    draw(taken) {
      const { looks } = replay(run.rooms, steps, taken);
      const tops = slots.map((_, col) => looks.findIndex((line) => line[col].text));
      slots.forEach((slot, col) => {
        const look = looks[tops[col]]?.[col];
        slot.textContent = look?.text ?? "·";
        slot.className = look?.mark ?? "";
      });
      const written = list.querySelector(".write");
      if (written) reveal(list, written);
      paint((row, col) => {
        const look = looks[row][col];
        return look.text && !look.mark
          ? { ...look, mark: row === tops[col] ? "held" : "ghost" }
          : look;
      });
      return tops.filter((top) => top >= 0).length;
    },
  };
}

/** @type {import("#pictures/index").Painter} */
export function wavefrontPicture(run) {
  const table = tablePicture(run);
  const lanes = "Each row is one vector lane, a column behind the lane below.";
  // It holds one row, and a need in each of the eight lanes.
  const most = run.rooms[0].length + (run.remark ? 0 : 8);
  return {
    ...table,
    opening: run.remark ? NEED : `${NEED} ${lanes}`,
    draw: (taken) => Math.min(table.draw(taken), most),
  };
}
