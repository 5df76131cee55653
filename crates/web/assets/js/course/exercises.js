// The exercises of the course that ask for code.

import { placeFor } from "#commands";
import { data } from "#data";
import { el } from "#dom";

/** @typedef {import("#progress").Piece & {lesson: string, task: string}} Exercise */

/**
 * An exercise starts a file with a command, or links to a broken program.
 * @param {Element} heading
 * @param {string} lesson
 * @returns {Exercise[]} None, or one.
 */
function under(heading, lesson) {
  let [task, broken] = [`${heading.textContent}.`, ""];
  let part = heading.nextElementSibling;
  for (; part && !part.matches("h2, h3"); part = part.nextElementSibling) {
    const [command] = /dungeon start .*/.exec(part.textContent) ?? [];
    const { problem, file } = placeFor(command ?? "") ?? {};
    if (file) return [{ lesson, task, problem: problem || "classic", file }];
    broken ||= part.querySelector('a[href^="broken/"]')?.getAttribute("href") ?? "";
    if (broken && part.matches("details")) break;
    if (!part.matches("details, pre")) task += ` ${part.textContent}`;
  }
  return broken ? [{ lesson, task, problem: "classic", file: broken }] : [];
}

export const EXERCISES = data.lessons.flatMap(({ number, html }) => {
  const { content } = Object.assign(el("template"), { innerHTML: html });
  return [...content.querySelectorAll("h3")].flatMap((heading) => under(heading, number));
});
