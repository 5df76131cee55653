// The pictures of strategies that fill in needs: the table, the rolling row and the wavefront.

import { board } from "#board";
import { el, plain } from "#dom";

/** @typedef {import("#types").Step} Step */

export const NEED =
  "A room’s need is the least health with which he can enter it and still get out.";

/**
 * @param {Step | undefined} step
 * @returns {import("#types").Stop[]}
 */
function written(step) {
  if (step?.kind === "settle") return [[step.row, step.col, step.need]];
  return step?.kind === "diagonal" ? step.rooms : [];
}

/**
 * The needs known after some steps, with the latest step's rooms marked.
 * @param {import("#types").Recording} run
 * @param {number} taken
 * @returns {{looks: import("#board").Look[][], filled: number}}
 */
export function replay({ rooms, steps }, taken) {
  /** @type {import("#board").Look[][]} */
  const looks = rooms.map((row) => row.map(() => ({})));
  const all = steps.slice(0, taken).flatMap(written);
  for (const [row, col, need] of all) looks[row][col].text = plain(need);
  for (const [row, col] of written(steps[taken - 1])) {
    looks[row][col].mark = "write";
    for (const exit of [looks[row + 1]?.[col], looks[row][col + 1]]) if (exit) exit.mark = "read";
  }
  return { looks, filled: all.length };
}

/** @type {import("#pictures/index").Painter} */
export function tablePicture(run) {
  const { element, paint } = board(run.rooms, "The table of needs");
  return {
    board: element,
    opening: NEED,
    key: "Small: the room. Large: its need. The solid frame is being written, from the dashed ones.",
    draw(taken) {
      const { looks, filled } = replay(run, taken);
      paint((row, col) => looks[row][col]);
      return filled;
    },
  };
}

/** @type {import("#pictures/index").Painter} */
export function rollingPicture(run) {
  const { element, paint } = board(run.rooms, "The row, over a ghost of the table");
  const slots = run.rooms[0].map(() => el("li"));
  return {
    board: element,
    aside: el(
      "div",
      {},
      el("h3", {}, "All that is in memory"),
      el("ol", { class: "slots" }, ...slots),
    ),
    opening: NEED,
    key: "Each new need overwrites the one below it, so only the top one of each column is in memory.",
    draw(taken) {
      const { looks } = replay(run, taken);
      const tops = slots.map((_, col) => looks.findIndex((line) => line[col].text));
      slots.forEach((slot, col) => {
        const look = looks[tops[col]]?.[col];
        slot.textContent = look?.text ?? "·";
        slot.className = look?.mark ?? "";
      });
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
  const key =
    "Each row is one vector lane, a column behind the lane below. The solid diagonal is settled " +
    "in one step, from the dashed one.";
  return { ...tablePicture(run), key };
}
