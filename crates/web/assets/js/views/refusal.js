// What to say of a run that is too long to show.

import { record } from "#engine";

/**
 * @param {string} name
 * @param {import("#data").Grid} rooms
 * @param {import("#engine").Refusal} refusal
 * @returns {string}
 */
export function tooLong(name, rooms, { error }) {
  const corner = (/** @type {number} */ side) =>
    rooms.slice(0, side).map((row) => row.slice(0, side));
  let [fits, fails] = [1, Math.max(rooms.length, rooms[0].length)];
  while (fails - fits > 1) {
    const side = (fits + fails) >> 1;
    if ("error" in record(name, corner(side))) fails = side;
    else fits = side;
  }
  const part = corner(fits);
  return `Too long to show: ${error}. Its top-left ${part.length} × ${part[0].length} would fit.`;
}
