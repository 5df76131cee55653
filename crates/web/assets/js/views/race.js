// The four classic strategies on one dungeon, step for step.

import { el, tally } from "#dom";
import { pictureOf } from "#pictures/index";
import { player } from "#player";

const CLASSICS = ["table", "rolling", "memo", "binary-search"];

/**
 * @param {string} name
 * @param {import("#types").Run} run
 * @returns {{element: HTMLElement, length: number, show: (taken: number) => void}}
 */
function lane(name, run) {
  const picture = pictureOf(name, run);
  const [work, memory, answer] = [tally("rooms evaluated"), tally("numbers held"), tally("answer")];
  const tallies = el("div", { class: "tallies" }, work.element, memory.element, answer.element);
  return {
    element: el("section", {}, el("h3", {}, name), tallies, picture.board),
    length: run.steps.length,
    show(ticks) {
      const taken = Math.min(ticks, run.steps.length);
      memory.set(picture.draw(taken));
      work.set(run.steps[taken - 1]?.work ?? 0);
      answer.set(taken === run.steps.length ? run.health : "…");
    },
  };
}

/**
 * @param {import("#types").Context} context
 * @returns {HTMLElement}
 */
export function raceView({ lesson, signal }) {
  const lanes = CLASSICS.flatMap((name) => {
    const run = lesson.runs[name];
    return "skipped" in run ? [] : [{ name, ...lane(name, run) }];
  });
  /** @param {number} taken */
  const show = (taken) => {
    for (const it of lanes) it.show(taken);
    const done = lanes.filter((it) => it.length <= taken).map((it) => it.name);
    return done.length ? `Finished: ${done.join(", ")}.` : "Nobody has finished yet.";
  };
  const lead =
    "Each takes one step at a time. Steps are not seconds: for measured time and bytes, run dungeon compare.";
  return el(
    "div",
    {},
    el("h2", {}, "The same answer, at four prices."),
    el("p", { class: "lead" }, lead),
    player({ length: Math.max(...lanes.map((it) => it.length)), signal, show }),
    el(
      "div",
      { class: `race ${lesson.rooms[0].length > 5 ? "wide" : ""}` },
      ...lanes.map((it) => it.element),
    ),
  );
}
