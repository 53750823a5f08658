import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  type ChangeSpec,
  EditorState,
  type Extension,
  type Text,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Place, Problem, Source, SourceFile } from "@wardroom/skit";
import { BASICS } from "./basics.ts";

const fromOutside = Annotation.define<true>();

function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + column - 1, to);
}

/** Without the start and the end that two texts share, so that the cursor, the folds and the scrolling stay. */
function difference(before: string, after: string): ChangeSpec {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** The change that gives a state this text, if it has another. It is a step of its own in the undo history. */
function rewrite(state: EditorState, text: string): TransactionSpec | undefined {
  const insert = state.toText(text);
  if (insert.eq(state.doc)) return undefined;
  return {
    changes: difference(state.doc.toString(), insert.toString()),
    annotations: [fromOutside.of(true), isolateHistory.of("full")],
  };
}

/** CodeMirror over a design's files. Each file keeps its own cursor, folds, scrolling and undo history. */
export class Editor {
  /** CodeMirror's styles are adopted by a shadow root. Anywhere else it adds a `<style>`, which our policy forbids. */
  readonly element = document.createElement("div");
  private readonly view: EditorView;
  private readonly extensions: Extension;
  private readonly parked = new Map<string, { state: EditorState; scroll?: TransactionSpec["effects"] }>();
  private path: string | undefined;

  constructor(extensions: (shown: () => string) => Extension, onEdit?: (file: SourceFile) => void) {
    const shown = (): string => this.path ?? "";
    this.extensions = [
      BASICS,
      extensions(shown),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((transaction) => transaction.annotation(fromOutside)))
          onEdit?.({ path: shown(), text: state.doc.toString() });
      }),
    ];
    this.element.className = "editor";
    const root = this.element.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root });
  }

  /** Brings every file up to date, and turns to one of them. */
  show(files: Source, path: string): void {
    const { view, parked, extensions } = this;
    const turning = path !== this.path;
    if (turning && this.path !== undefined)
      parked.set(this.path, { state: view.state, scroll: view.scrollSnapshot() });
    for (const gone of parked.keys()) if (!files.some((file) => file.path === gone)) parked.delete(gone);

    for (const file of files) {
      if (file.path === path && !turning) {
        const change = rewrite(view.state, file.text);
        if (change) view.dispatch(change);
        continue;
      }
      const kept = parked.get(file.path)?.state;
      const change = kept && rewrite(kept, file.text);
      if (!kept) parked.set(file.path, { state: EditorState.create({ doc: file.text, extensions }) });
      else if (change) parked.set(file.path, { state: kept.update(change).state });
    }

    const next = turning && parked.get(path);
    if (!next) return;
    this.path = path;
    view.setState(next.state);
    view.dispatch({ effects: next.scroll ?? EditorView.scrollIntoView(0) });
  }

  /** Call it before `show`, so that the file keeps its history. */
  rename(from: string, to: string): void {
    if (this.path === from) this.path = to;
  }

  underline(problem: Problem | undefined): void {
    const { state } = this.view;
    if (!problem || problem.file !== this.path) return this.view.dispatch(setDiagnostics(state, []));
    const from = offsetOf(state.doc, problem);
    const rest = state.sliceDoc(from, state.doc.lineAt(from).to);
    const to = from + (/^(@?[\p{L}\p{N}_.-]+|"[^"]*"|'[^']*'|\S)/u.exec(rest)?.[0].length ?? 0);
    this.view.dispatch(setDiagnostics(state, [{ from, to, severity: "error", message: problem.reason }]));
  }

  jump(place: Place): void {
    const anchor = offsetOf(this.view.state.doc, place);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  /** For a button, since a phone has no Ctrl. */
  run(command: (view: EditorView) => unknown): void {
    command(this.view);
  }

  destroy(): void {
    this.view.destroy();
  }
}
