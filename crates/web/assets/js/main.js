// The page: which view is open, and going from one to another.

import { placeOf, remember } from "#address";
import { button, byKeyboard, reveal } from "#dom";
import { editor } from "#editor/index";
import { catalogue } from "#engine";
import { lastWorkedOn } from "#progress";
import { forThisTab } from "#storage";
import { VIEWS, build, viewOf } from "#views/index";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const main = byId("view");

let { place } = placeOf("");
let current = new AbortController();
let shown = viewOf(place.view);

/** A view's tab leads back to what was last open in it, or on an earlier day to the last code. */
function lastIn(/** @type {import("#views/index").View} */ view) {
  const earlier = view.parts?.includes("file") && lastWorkedOn.get();
  return forThisTab(`last ${view.title}`, { ...earlier, view: view.usual ?? view.choices[0] });
}

const tabs = VIEWS.map((view) => button(view.title, () => go(lastIn(view).get())));
const editing = editor(changeRooms);
byId("views").append(...tabs, editing.toggle);
main.before(editing.element);

/** @type {import("#views/index").Context["go"]} */
function go(change, isNew = true) {
  place = { ...place, ...change };
  remember(place, isNew);
  show();
}

/**
 * A view that shows an example of its own turns to the user's dungeon when that is changed.
 * @type {Parameters<typeof editor>[0]}
 */
function changeRooms(rooms, isNew) {
  const isPitfall = catalogue.pitfalls.some(({ name }) => name === place.view);
  go({ rooms, on: isPitfall ? "yours" : place.on.replace("example", "") }, isNew);
}

function show() {
  const view = viewOf(place.view);
  // In a small window it is the page that scrolls, and another view starts at its top.
  if (view !== shown) scrollTo(0, 0);
  shown = view;
  editing.offer(!view.hasNoDungeon);
  if (!view.choices.includes(place.view)) place.view = view.choices[0];
  const own = Object.fromEntries((view.parts ?? []).map((part) => [part, place[part]]));
  lastIn(view).set({ ...own, view: place.view });
  tabs.forEach((tab, index) => tab.setAttribute("aria-current", String(VIEWS[index] === view)));
  editing.show(place.rooms);

  const focused = /** @type {HTMLElement} */ (document.activeElement ?? document.body);
  // Whoever came by keyboard stays where they are. After a click, the keys go to the new view.
  const stays =
    editing.element.contains(focused) || (byKeyboard && focused.matches("button, select"));
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const root = build({ place, go, build, kept: forThisTab, edit: editing.open, signal });
  main.replaceChildren(root);

  const keyed = (/** @type {string | undefined} */ key) =>
    key &&
    [...root.querySelectorAll(/** @type {"button"} */ ("[data-key]"))].find(
      (it) => it.dataset.key === key,
    );
  if (!stays) root.focus({ preventScroll: true });
  else if (!focused.isConnected) (keyed(focused.dataset.key) || root).focus();
  const chip = keyed(place.view);
  if (chip) requestAnimationFrame(() => reveal(chip.parentElement, chip));
}

/** @type {(link: string, isNew: boolean) => void} */
function follow(link, isNew) {
  const found = placeOf(link.slice(1));
  place = found.place;
  if (!found.error) remember(place, isNew);
  show();
  if (found.error) editing.complain(`The link’s dungeon cannot be read: ${found.error}`);
}

// The page follows its own links, since in some frames the browser would leave the page for them.
main.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  if (!link?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow(link, true);
});
addEventListener("hashchange", () => follow(location.hash, false));
follow(location.hash, false);
