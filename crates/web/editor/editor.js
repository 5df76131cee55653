// The code editor: CodeMirror, set up for a learner. `.ci/build` bundles it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

/** @typedef {[line: number | null | undefined, kind: string][]} Marks A line counts from 1. */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
const setMarks = StateEffect.define();

/** A marked line keeps its mark while the code around it is edited. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes, state: { doc } }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value;
    const ranges = wanted?.flatMap((/** @type {Marks[0]} */ [line, kind]) =>
      line && line <= doc.lines
        ? [Decoration.line({ class: kind }).range(doc.line(line).from)]
        : [],
    );
    return ranges ? Decoration.set(ranges, true) : old.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.literal, class: "literal" },
]);

/**
 * @param {{
 *   code: string, isPython: boolean, changed: (code: string) => void, run: () => void
 * }} options `run` is called on Ctrl+Enter.
 * @returns {{
 *   element: HTMLElement, replace: (code: string) => void, mark: (marks: Marks) => void,
 *   destroy: () => void
 * }} `mark` brings the first of its lines into sight.
 */
export function codeEditor({ code, isPython, changed, run }) {
  const view = new EditorView({
    doc: code,
    extensions: [
      isPython ? pythonLanguage : javascriptLanguage,
      indentUnit.of(isPython ? "    " : "  "),
      [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(COLOURS),
        marks,
      ],
      keymap.of([
        { key: "Mod-Enter", run: () => (run(), true) },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      EditorView.updateListener.of((it) => it.docChanged && changed(it.state.doc.toString())),
    ],
  });
  return {
    element: view.dom,
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    mark(wanted) {
      const { doc } = view.state;
      const line = wanted.find(([line]) => line && line <= doc.lines)?.[0];
      view.dispatch({ effects: setMarks.of(wanted) });
      if (!line) return;
      // The editor's own way would scroll the page as well.
      const [{ top, bottom }, box] = [view.lineBlockAt(doc.line(line).from), view.scrollDOM];
      const isInSight = top >= box.scrollTop && bottom + 20 <= box.scrollTop + box.clientHeight;
      if (!isInSight) box.scrollTop = top - box.clientHeight / 2;
    },
    destroy: () => view.destroy(),
  };
}
