// The page: which view is open, and the address that restores it.

import { button, reveal } from "#dom";
import { editor } from "#editor";
import { pitfallsView } from "#views/pitfalls";
import { problemView } from "#views/problem";
import { quizView } from "#views/quiz";
import { raceView } from "#views/race";
import { strategiesView } from "#views/strategies";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {import("#types").Data} */
const data = JSON.parse(byId("data").textContent);
const { catalogue, live } = data;

/** Each view is reached by any of its choices; its tab goes to the one last used. */
const VIEWS = [
  { title: "The problem", build: problemView, choices: ["problem"], last: "problem" },
  {
    title: "Strategies",
    build: strategiesView,
    choices: catalogue.strategies.map((it) => it.name),
    last: "table",
  },
  { title: "Side by side", build: raceView, choices: ["side-by-side"], last: "side-by-side" },
  { title: "Quiz", build: quizView, choices: ["quiz"], last: "quiz" },
  {
    title: "Pitfalls",
    build: pitfallsView,
    choices: catalogue.pitfalls.map((it) => it.name),
    last: "greedy",
  },
];

let { lesson } = data;
let choice = data.opening ?? "problem";
let current = new AbortController();
let own = VIEWS[4].choices.includes(choice);

const tabs = VIEWS.map((view) => button(view.title, () => choose(view.last)));
byId("views").append(...tabs);

const editing = live ? editor(data, (changed) => ((lesson = changed), choose(choice))) : undefined;
if (editing) {
  byId("editor").append(editing.element);
  byId("editor").hidden = false;
}

/** @param {string} wanted */
function show(wanted) {
  const view = VIEWS.find(({ choices }) => choices.includes(wanted)) ?? VIEWS[0];
  choice = view.last = view.choices.includes(wanted) ? wanted : view.last;
  tabs.forEach((tab, index) => tab.setAttribute("aria-current", String(VIEWS[index] === view)));

  const focused =
    document.activeElement instanceof HTMLElement ? document.activeElement.dataset.key : undefined;
  current.abort();
  current = new AbortController();
  const edit = () => editing?.open();
  byId("view").replaceChildren(
    view.build({ lesson, catalogue, live, choice, own, choose, edit, signal: current.signal }),
  );
  for (const chip of byId("view").querySelectorAll("button")) {
    if (focused && chip.dataset.key === focused) chip.focus();
    if (chip.dataset.key === choice && chip.parentElement) reveal(chip.parentElement, chip);
  }
}

/** @type {import("#types").Context["choose"]} */
function choose(wanted, onOwn = own) {
  own = onOwn;
  show(wanted);
  const place = `#view=${choice}${own ? "&on=yours" : ""}&dungeon=${JSON.stringify(lesson.rooms)}`;
  if (live) history.replaceState(null, "", place);
}

async function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const dungeon = address.get("dungeon");
  if (address.has("on") || dungeon !== null) own = address.get("on") === "yours";
  show(address.get("view") ?? choice);
  if (!editing) {
    byId("editor").hidden = dungeon === null || dungeon === JSON.stringify(lesson.rooms);
    byId("editor").textContent = "This page keeps its own dungeon. The link is for `dungeon play`.";
    return;
  }
  if (dungeon === null) return choose(choice);
  const before = lesson;
  await editing.load(dungeon);
  // A link that could not be read has left its message in the editor.
  if (lesson === before) editing.open();
}

addEventListener("hashchange", followAddress);
await followAddress();
