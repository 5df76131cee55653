// Getting work out of the page, and into it.

import { button, div, el } from "#dom";
import { drafts } from "#solution/drafts";
import { packWork, unpackWork } from "#work";

const STORED = "Your code stays in this browser.";
const NOT_STORED =
  "This browser will not store your code or your progress here. Download them before you leave.";

/** No browser stores more. */
const MOST_BYTES = 10e6;

/** What came of the last file that was opened. It outlasts the view, which is then built again. */
let outcome = "";

/**
 * A file's text. Programs on Windows also save UTF-16, and their own code page.
 * @param {File} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  let text = new TextDecoder(marked).decode(bytes);
  if (!marked && text.includes("\ufffd")) text = new TextDecoder("windows-1252").decode(bytes);
  if (text.includes("\0")) throw new Error("it is not text");
  return text.replace(/\r\n?/g, "\n");
}

/**
 * The buttons that save and open files, and what the user should know about their work.
 * @param {import("#views/index").Context} context
 * @param {(name: string, text: string) => Partial<import("#address").Place>} [openCode] Takes in a
 *   file of code, and says where it now is.
 * @returns {{element: HTMLElement, download: (name: string, text: string) => void, draw: () => void}}
 */
export function files({ go }, openCode) {
  const storage = el("p", { class: "hint", role: "status" });
  const news = el("div", { class: "hint", role: "status" }, outcome);
  outcome = "";

  /** @type {(name: string, text: string) => void} */
  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    el("a", { href, download: name }).click();
    // A frame may forbid downloads, and the page is not told.
    if (self === top) return;
    const copy = el("pre", { class: "copy", tabindex: 0 }, text);
    news.replaceChildren(`If no file came, copy this text, and save it as ${name}:`, copy);
  }

  const accept = openCode ? ".py,.js,.json" : ".json";
  const picker = el("input", { type: "file", accept, hidden: true, onchange: open });
  async function open() {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      const text = await textOf(file);
      const isWork = !openCode || /\.json$/i.test(file.name);
      const change = isWork ? (unpackWork(text), {}) : openCode(file.name, text);
      outcome = `${file.name} is open. Any code that it replaced is set aside, in the menu of files.`;
      go(change, false);
    } catch (error) {
      const cause = error instanceof SyntaxError ? "it is damaged" : Object(error).message;
      news.textContent = `${file.name} was not opened: ${cause}.`;
      picker.value = "";
    }
  }

  function draw() {
    storage.classList.toggle("refused", !drafts.isStored());
    const words = drafts.isStored() ? STORED : NOT_STORED;
    // A screen reader would say it again at every key.
    if (storage.textContent !== words) storage.textContent = words;
  }
  draw();
  const controls = div(
    "controls",
    storage,
    button("Download all my work", () => download("dungeon-work.json", packWork())),
    button("Open a file", () => picker.click()),
    picker,
  );
  return { element: div("files", controls, news), download, draw };
}
