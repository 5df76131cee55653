// The place in the page that does what a command does in a terminal.

/**
 * @param {string} command A line for a shell, such as `dungeon explain --pitfall greedy`.
 * @returns {Partial<import("#address").Place> | undefined}
 */
export function placeFor(command) {
  const [, name, rest = ""] = /.*\bdungeon (\w+)([^|#]*)/.exec(command) ?? [];
  const flag = (/** @type {string} */ it) => new RegExp(`--${it}[ =](\\S+)`).exec(rest)?.[1];
  const text = /'(\[\[.*]])'/.exec(rest)?.[1];
  const rooms = text && { rooms: JSON.parse(text) };
  const [pitfall, file] = [flag("pitfall"), /(\S+\.py)\b/.exec(rest)?.[1]];
  const problem = flag("problem") ?? "";

  if (name === "play" && flag("lesson")) return { view: "course", lesson: flag("lesson") };
  if (name === "explain" && pitfall) return { view: pitfall, on: rooms ? "yours" : "", ...rooms };
  if (name === "explain") {
    const view = flag("strategy") ?? "table";
    return { view, on: view === "wavefront" && !rooms ? "example" : "", ...rooms };
  }
  if (name === "solve" && rooms) return { view: "problem", problem, ...rooms };
  if (name === "compare") return { view: "side-by-side", with: flag("strategies") ?? "", ...rooms };
  if (name === "sweep")
    return {
      view: "compare",
      with: flag("strategies"),
      family: flag("family"),
      sizes: flag("sizes"),
    };
  if ((name === "start" || name === "check") && file)
    return { view: "solution", file: file.replace("docs/course/", ""), problem };
  return undefined;
}
