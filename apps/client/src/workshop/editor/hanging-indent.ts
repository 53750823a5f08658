import { countColumn, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Deeper than this would leave a phone no room for the text. */
const MAX_COLUMNS = 14;
const HANG_COLUMNS = 2;

function indents({ viewport, state }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(at);
    const lead = /^[ \t]*/.exec(text)?.[0] ?? "";
    const columns = Math.min(countColumn(lead, state.tabSize) + HANG_COLUMNS, MAX_COLUMNS);
    // Tab stops are measured from the line's edge, which the hang would move.
    if (!lead.includes("\t")) {
      const style = `text-indent: -${columns}ch; padding-left: calc(${columns}ch + 6px)`;
      marks.add(from, from, Decoration.line({ attributes: { style } }));
    }
    at = to + 1;
  }
  return marks.finish();
}

/** A line that wraps carries on under its own indentation, so that the nesting can still be read. */
export const hangingIndent = EditorView.decorations.of(indents);
