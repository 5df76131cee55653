// Play, pause, step and scrub through a run.

import { button, count, el } from "#dom";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20, 100, 1000];

/**
 * @param {{
 *   length: number, start?: number, signal: AbortSignal,
 *   show: (taken: number) => string
 * }} options `show` draws the run after so many steps, and gives the sentence for that moment.
 * @returns {HTMLElement}
 */
export function player({ length, start = 0, signal, show }) {
  let taken = 0;
  let frame = 0;

  const told = el("p", { class: "told", "aria-live": "polite" });
  const place = el("span", { class: "place" });
  const scrubber = el("input", { type: "range", min: 0, max: length, "aria-label": "Step" });
  const toggle = button("Play", () => (frame ? pause() : play()), { class: "primary toggle" });
  const usual = SPEEDS.find((speed) => length / speed <= 40) ?? SPEEDS.at(-1);
  const speeds = SPEEDS.map((it) =>
    el("option", { value: it, selected: it === usual }, `${it} a second`),
  );
  const speed = el("select", { "aria-label": "Speed" }, ...speeds);

  /** @param {number} to */
  function go(to) {
    taken = Math.max(0, Math.min(length, to));
    scrubber.value = String(taken);
    place.textContent = `Step ${count(taken)} of ${count(length)}`;
    told.textContent = show(taken);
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
  /** @param {KeyboardEvent} event */
  function press(event) {
    // A button that is chosen already has no use for the space bar.
    const buttons = "button:not([aria-pressed=true], [aria-current=true])";
    const owners = `select, textarea, ${event.key === " " ? `${buttons}, #editor` : "input"}`;
    const owned = event.target instanceof Element && event.target.closest(owners);
    if (owned || event.altKey || event.ctrlKey || event.metaKey || !(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]();
  }
  document.addEventListener("keydown", press, { signal });
  signal.addEventListener("abort", pause);
  scrubber.addEventListener("input", () => jump(Number(scrubber.value)));

  go(start);
  const controls = el(
    "div",
    { class: "controls" },
    toggle,
    button("← Back", keys.ArrowLeft),
    button("Next →", keys.ArrowRight),
    scrubber,
    place,
    speed,
  );
  const hint = el(
    "p",
    { class: "hint keys" },
    "Keys: space plays, ← and → step, Home and End jump.",
  );
  return el("div", { class: "player" }, controls, told, hint);
}
