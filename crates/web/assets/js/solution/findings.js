// The check of one piece of code, drawn as it goes on.

import { el, prose } from "#dom";
import { changes, checkOf } from "#solution/desk";
import { reportOf } from "#solution/report";

/**
 * @param {string} name The code's.
 * @param {(stepped?: number) => void} changed Is given the line that is being stepped through.
 * @param {import("#views/index").Context} context
 * @returns {{status: HTMLElement, report: HTMLElement, draw: () => void}}
 */
export function findings(name, changed, context) {
  const status = el("div", { class: "status" });
  const [body, announcement] = [el("div"), el("p", { class: "spoken", role: "status" })];
  let [drawn, shown] = [new AbortController(), /** @type {unknown} */ (null)];

  function draw() {
    const { doing, done, error, verdict, report } = checkOf(name) ?? {};
    // A bar with no value would move, and take the processor from the check.
    const bar = el("progress", { value: done ?? 0, "aria-label": doing ?? false });
    status.replaceChildren(...(doing ? [bar, doing] : []));
    const news = report ?? error ?? verdict ?? Boolean(doing);
    if (news === shown) return;
    drawn.abort();
    [drawn, shown] = [new AbortController(), news];
    changed();
    const found = report ?? (verdict && { verdict: "", parts: verdict, findings: [] });
    const parts = found ? reportOf(found, changed, { ...context, signal: drawn.signal }) : [];
    if (error) parts.push(el("p", { class: found ? "note" : "headline" }, ...prose(error)));
    const isFirst = !body.hasChildNodes();
    body.replaceChildren(...parts);
    // On a phone the report is below the code. Whoever is typing stays where they are.
    if (isFirst && !document.activeElement?.closest(".code"))
      parts[0]?.scrollIntoView({ block: "nearest" });
    announcement.textContent = doing ? "" : (body.firstChild?.textContent ?? "");
  }
  changes.addEventListener("change", draw, { signal: context.signal });
  context.signal.addEventListener("abort", () => drawn.abort());
  return { status, report: el("div", { class: "report" }, body, announcement), draw };
}
