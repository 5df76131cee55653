// Play, pause, step and scrub through a run.

import { button, count, div, el } from "#dom";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20, 100, 1000];

/**
 * @param {HTMLElement} root The view. While it has the focus itself, its keys are the player's.
 * @param {import("#views/index").Context} context
 * @param {{name: string, about: unknown, length: number, start?: number, show: (taken: number) => string}} run
 *   `show` draws it after so many steps, and gives the sentence for that moment. It resumes where
 *   the run of this `name` was left, if that was `about` the same thing.
 * @returns {HTMLElement}
 */
export function player(root, { kept, signal, step }, { name, about, length, start = 0, show }) {
  const subject = JSON.stringify(about);
  const left = kept(`step ${name}`, { subject, taken: step ?? start, atEnd: false });
  let taken = 0;
  let frame = 0;

  const told = el("p", { class: "told", "aria-live": "polite" });
  const place = el("span", {
    class: "place",
    style: `min-width:${9 + 2 * count(length).length}ch`,
  });
  const scrubber = el("input", { type: "range", min: 0, max: length, "aria-label": "Step" });
  const toggle = button("Play", () => (frame ? pause() : play()), { class: "primary toggle" });
  const usual = SPEEDS.find((speed) => length / speed <= 40) ?? SPEEDS.at(-1);
  const speeds = SPEEDS.map((it) =>
    el("option", { value: it, selected: it === usual }, `${it} a second`),
  );
  const speed = el("select", { "aria-label": "Speed" }, ...speeds);

  /** @param {number} to */
  function draw(to) {
    taken = Math.max(0, Math.min(length, to));
    scrubber.value = String(taken);
    place.textContent = `Step ${count(taken)} of ${count(length)}`;
    told.textContent = show(taken);
  }

  /** @param {number} to */
  function go(to) {
    draw(to);
    left.set({ subject, taken, atEnd: taken === length });
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    toggle.textContent = "Play";
    told.setAttribute("aria-live", "polite");
  }

  function play() {
    // A screen reader could not keep up.
    told.setAttribute("aria-live", "off");
    toggle.textContent = "Pause";
    go(taken === length ? 0 : taken + 1);
    let [then, due] = [performance.now(), 0];
    const tick = (/** @type {number} */ now) => {
      due += (Math.min(Math.max(now - then, 0), 250) / 1000) * Number(speed.value);
      then = now;
      if (due >= 1) go(taken + Math.floor(due));
      due %= 1;
      if (taken === length) pause();
      else frame = requestAnimationFrame(tick);
    };
    frame = requestAnimationFrame(tick);
  }

  /** @param {number} to */
  function jump(to) {
    pause();
    go(to);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => jump(taken - 1),
    ArrowRight: () => jump(taken + 1),
    Home: () => jump(0),
    End: () => jump(length),
    " ": () => toggle.click(),
  };
  const controls = div(
    "controls",
    toggle,
    button("← Back", keys.ArrowLeft),
    button("Next →", keys.ArrowRight),
    scrubber,
    place,
    speed,
    el("span", { class: "hint keys" }, "Space plays, ← and → step."),
  );

  /** @param {KeyboardEvent} event */
  function press(event) {
    const target = /** @type {Element} */ (event.target);
    // A board and a listing have no use for the space bar.
    const isIdle = event.key === " " && !target.matches("button, select");
    const isOurs = target === root || isIdle || (controls.contains(target) && target !== speed);
    if (!isOurs || event.altKey || event.ctrlKey || event.metaKey || !(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]();
  }
  root.addEventListener("keydown", press);
  // Firefox would press the focused button when the space bar comes up.
  controls.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  signal.addEventListener("abort", pause);
  scrubber.addEventListener("input", () => jump(Number(scrubber.value)));

  const before = left.get();
  draw(before.subject !== subject ? start : before.atEnd ? length : before.taken);
  return div("player", controls, told);
}
