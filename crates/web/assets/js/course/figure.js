// A view, cut down to its player and its picture, in the middle of a lesson.

import { linkTo, placeOf } from "#address";
import { fillingView } from "#course/filling";
import { el } from "#dom";
import { inQuizzes } from "#progress";
import { store } from "#storage";

/**
 * @param {Partial<import("#address").Place>} wanted
 * @param {{caption: string, step?: number}} about
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement}
 */
export function figure(wanted, { caption, step }, context) {
  const place = { ...placeOf("view=course").place, rooms: CLASSIC, ...wanted };
  const kept = place.view === "quiz" ? inQuizzes : store();
  if (place.view === "problem") kept("walk", {}).set({ health: "", moves: "", showsBest: true });
  const { view, on, with: others, rooms } = place;
  const whole = linkTo({ ...context.place, view, on, with: others, rooms });
  return el(
    "figure",
    { style: `--rows:${rooms.length}` },
    (place.problem ? fillingView : context.build)({ ...context, place, kept, step }),
    el(
      "figcaption",
      {},
      caption,
      " ",
      !place.problem && el("a", { href: whole }, "Open it in full"),
    ),
  );
}

const CLASSIC = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];
