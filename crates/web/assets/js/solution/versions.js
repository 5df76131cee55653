// Starting again, and bringing back what was set aside.

import { button } from "#dom";
import { versionOf } from "#solution/drafts";

/**
 * @param {import("#solution/drafts").Folder} folder
 * @param {(file: string) => string} starterOf
 * @param {import("#views/index").Context} context
 * @returns {{controls: HTMLElement[], draw: () => void}} `draw` is for when the code has changed.
 */
export function versions(folder, starterOf, { place: { file }, go }) {
  const isWritten = (/** @type {string} */ it) =>
    (folder.read(it) ?? starterOf(it)) !== starterOf(it);

  function restart() {
    if (!isWritten(file)) return;
    folder.setAside(file);
    go({}, false);
  }

  /** @param {string | undefined} version */
  function bringBack(version = "") {
    const origin = versionOf(version)?.origin;
    if (origin === undefined || folder.read(version) === undefined) return;
    if (isWritten(origin)) folder.setAside(origin);
    folder.move(version, origin);
    go({ file: origin }, false);
  }

  const origin = versionOf(file)?.origin;
  if (origin !== undefined) {
    const title = `Make this “${folder.labelOf(origin)}” again. What is there now is set aside`;
    return { controls: [button("Bring it back", () => bringBack(file), { title })], draw() {} };
  }
  const again = button("Start again", restart, {
    title: "Your code is set aside, and stays in the menu above",
    "data-key": "again",
  });
  const undo = button("Undo", () => bringBack(folder.lastSetAside(file)), {
    title: "Bring back the code that was set aside last",
  });
  const draw = () => (undo.hidden = isWritten(file) || !folder.lastSetAside(file));
  return { controls: [again, undo], draw };
}
