// One strategy at work, beside its source.

import { chips, div, el, heading, sentence, viewRoot } from "#dom";
import { catalogue, random, record } from "#engine";
import { key } from "#key";
import { pictureOf } from "#pictures/index";
import { player } from "#player";
import { source } from "#source";
import { tooLong } from "#views/refusal";

/** Large enough for the wavefront's lanes. */
const LARGER = { family: "hostile", rows: 8, cols: 16, seed: 0 };
const PLACES = ["your dungeon", `an example of ${LARGER.rows} × ${LARGER.cols}`];

/** @type {import("#views/index").Builder} */
export function strategiesView(context) {
  const { place, go } = context;
  const names = catalogue.strategies.map((about) => about.name);
  const { name, idea, time, space } = catalogue.strategies[names.indexOf(place.view)];
  const hasExample = name === "wavefront";
  const example = hasExample && place.on === "example" ? random(LARGER) : undefined;
  const rooms = example && "rooms" in example ? example.rooms : place.rooms;
  const run = record(name, rooms);

  const root = viewRoot("strategies");
  const choosePlace = (/** @type {string} */ it) => go({ on: it === PLACES[0] ? "" : "example" });
  root.append(
    chips("Strategy", names, [name], (view) => go({ view })),
    heading(
      sentence(idea),
      el("span", { class: "hint" }, `Time ${time}, space ${space}, for m rows and n columns.`),
    ),
  );
  if ("error" in run) {
    root.append(el("p", { class: "told" }, tooLong(name, rooms, run)));
    return root;
  }

  const [picture, code] = [pictureOf(run), source(run)];
  /** @param {number} taken */
  function show(taken) {
    const moment = /** @type {import("#engine").Run} */ (run).after(taken);
    picture.draw(taken);
    code.light(moment);
    const said = moment ? sentence(moment.text) : length ? picture.opening : remark;
    return taken === length
      ? `${said} The ${example ? "example’s " : ""}answer is ${health}.`
      : `${said}`;
  }
  const { length, health, remark } = run;
  const note = example ? "This is a built-in example, not your dungeon." : remark;
  root.append(
    player(root, context, { name, about: [rooms.length, rooms[0].length], length, show }),
    div(
      `stage ${rooms[0].length > 6 || health > 1e6 ? "wide" : ""}`,
      el(
        "section",
        { class: "rooms" },
        hasExample && chips("Run it on", PLACES, [PLACES[example ? 1 : 0]], choosePlace),
        hasExample && note && el("p", { class: "note" }, note),
        picture.board,
      ),
      picture.aside,
      code.element,
    ),
    key(picture.key),
  );
  return root;
}
