// The key to a picture's marks.

import { el } from "#dom";

/** Each has a sign, or else a sample of the frame of that name. */
const MEANINGS = {
  need: ["7", "a need (the small number is the room)"],
  write: ["", "this step’s room"],
  filled: ["", "this step’s cell"],
  read: ["", "read in this step"],
  held: ["", "held in memory"],
  waiting: ["", "waiting on the stack"],
  ghost: ["7", "no longer in memory"],
  route: ["", "the route"],
  hit: ["✓", "answered by the memo"],
  health: ["♥", "health on leaving"],
  dies: ["✕", "he dies"],
  unreached: ["–", "nobody gets here"],
  fatal: ["", "one point less dies here"],
  open: ["", "he can go here"],
  arrival: ["2/+1", "an arrival: need so far / gain"],
  dropped: ["✕2/+1", "a dropped arrival"],
  best: ["★", "less than every route before it"],
  moves: ["R D", "a move right, a move down"],
  corner: ["·", "in the corner, not yet worked out"],
  guesses: ["▬", "the guesses that are left"],
};

/** @typedef {keyof typeof MEANINGS} Mark */

/**
 * @param {Mark[]} marks
 * @returns {HTMLElement}
 */
export function key(marks) {
  const item = (/** @type {Mark} */ mark) => {
    const [sign, meaning] = MEANINGS[mark];
    return el("li", {}, el("b", { class: sign ? `sign ${mark}` : `frame ${mark}` }, sign), meaning);
  };
  return el("ul", { class: "key", "aria-label": "Key" }, ...[...new Set(marks)].map(item));
}
