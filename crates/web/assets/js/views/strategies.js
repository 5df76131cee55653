// One strategy at work, beside its source.

import { chips, el, sentence } from "#dom";
import { pictureOf } from "#pictures/index";
import { player } from "#player";
import { source } from "#source";

/**
 * @param {import("#types").Context} context
 * @returns {HTMLElement}
 */
export function strategiesView({ lesson, catalogue, choice, choose, signal }) {
  const names = catalogue.strategies.map((about) => about.name);
  const [about, run] = [catalogue.strategies[names.indexOf(choice)], lesson.runs[choice]];
  const view = el(
    "div",
    {},
    chips("Strategy", names, choice, choose),
    el("h2", {}, sentence(about.idea)),
    el(
      "p",
      { class: "lead" },
      `Time ${about.time}, space ${about.space}, for m rows and n columns.`,
    ),
  );
  if ("skipped" in run) {
    view.append(el("p", { class: "told" }, `Too long to show: ${run.skipped}.`));
    return view;
  }

  const [picture, code] = [pictureOf(choice, run), source(about, run.steps)];
  /** @param {number} taken */
  const show = (taken) => {
    picture.draw(taken);
    code.light(taken);
    const said = taken ? sentence(run.steps[taken - 1].text) : (run.note ?? picture.opening);
    return taken === run.steps.length ? `${said} The answer is ${run.health}.` : said;
  };
  const drawing = el(
    "div",
    { class: "drawing" },
    picture.board,
    picture.aside,
    el("p", { class: "hint" }, picture.key),
  );
  const wide = run.rooms[0].length > 10;
  view.append(
    player({ length: run.steps.length, signal, show }),
    el("div", { class: `stage ${wide ? "stacked" : ""}` }, drawing, code.element),
  );
  return view;
}
