// The part of the page's state that a link holds, and that Back restores.

import { data } from "#data";
import { catalogue, read } from "#engine";

/**
 * `on` is "yours" to run a pitfall on `rooms`, and "example" to run `wavefront` on a built-in
 * dungeon. `with` names the strategies that stand side by side, or are compared on a `family` at
 * some `sizes`. `problem` and `file` say which solution is being written; the code itself is never
 * in a link.
 * @typedef {{
 *   view: string, on: string, with: string, lesson: string, problem: string, file: string,
 *   family: string, sizes: string, rooms: import("#data").Grid
 * }} Place
 */

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const opened = catalogue.pitfalls.find(({ name }) => name === data.opening);

/**
 * @param {string} link What follows the `#`.
 * @returns {{place: Place, error?: string}} If the link's dungeon cannot be read, the page's own
 *   stands in for it.
 */
export function placeOf(link) {
  const parts = new URLSearchParams(link);
  const text = parts.get("dungeon");
  const reading = text === null ? data : read({ text });
  const isYours = !parts.has("view") && opened && !same(data.rooms, opened.counterexample);
  const place = {
    view: parts.get("view") ?? data.opening ?? "problem",
    on: parts.get("on") ?? (isYours ? "yours" : ""),
    with: parts.get("with") ?? "",
    lesson: parts.get("lesson") ?? "",
    problem: parts.get("problem") ?? "",
    file: parts.get("file") ?? "",
    family: parts.get("family") ?? "",
    sizes: parts.get("sizes") ?? "",
    rooms: "rooms" in reading ? reading.rooms : data.rooms,
  };
  return { place, error: "error" in reading ? reading.error : undefined };
}

/**
 * @param {Place} place
 * @returns {string}
 */
export function linkTo({ rooms, ...rest }) {
  const parts = Object.entries(rest).filter(([, value]) => value);
  const link = String(new URLSearchParams(parts)).replaceAll("%2C", ",").replaceAll("%2F", "/");
  // A file that is written again with another dungeon must show that one when it is reloaded.
  const isImplied = !data.live && same(rooms, data.rooms);
  return `#${link}${isImplied ? "" : `&dungeon=${JSON.stringify(rooms)}`}`;
}

/**
 * @param {Place} place
 * @param {boolean} isNew Whether Back should return to the place before it.
 */
export function remember(place, isNew) {
  const link = linkTo(place);
  if (link === location.hash) return;
  try {
    // In a frame made with `srcdoc`, a bare link would be read as one to the page around it.
    history[isNew ? "pushState" : "replaceState"](null, "", new URL(link, location.href));
  } catch {
    // Some frames have no address of their own, and browsers limit how often it may change.
  }
}
