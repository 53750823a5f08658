import type { Source } from "@wardroom/skit";
import { type KeyboardEvent, useMemo, useState } from "react";

const MOST_UNDONE = 100;

export interface Writing {
  files: Source;
  /** What someone wrote by hand that this overwrites. */
  lost: string[];
}

/** How one game's designer reads its code and writes it. A sketch can be drawn, but need not be playable. */
export interface Notation<Sketch, Change> {
  blank: () => Sketch;
  read: (files: Source) => Sketch | undefined;
  /** It gives nothing if no edit of the main file makes that change. */
  write: (files: Source, before: Sketch, change: Change) => Writing | undefined;
}

/** A change that waits for leave to overwrite what was written by hand. */
export interface Doubt {
  lost: string[];
  answer: (overwrite: boolean) => void;
}

export interface Sketching<Sketch, Change> {
  /** While the code cannot be drawn, it is `stale`: the last that could. */
  sketch: Sketch;
  stale: boolean;
  /** Changes in a row that name the same gesture are undone together. */
  change: (change: Change, gesture?: string) => void;
  /** Why the last change was not made. */
  refusal: string | undefined;
  doubt: Doubt | undefined;
  /** There is none once the code has been edited, since that would be undone too. */
  undo: (() => void) | undefined;
  undoByKey: (event: KeyboardEvent) => void;
}

/** The code is the only copy of a design. The designer reads it, and writes each change back. */
export function useSketch<Sketch, Change>(
  notation: Notation<Sketch, Change>,
  files: Source,
  onChange: (files: Source) => void,
): Sketching<Sketch, Change> {
  const read = useMemo(() => notation.read(files), [notation, files]);
  const [sketch, setSketch] = useState(() => read ?? notation.blank());
  if (read && read !== sketch) setSketch(read);
  const [held, setHeld] = useState<{ files: Source; writing: Writing | undefined }>();
  /** The main file's text before and after each change. */
  const [steps, setSteps] = useState<{ before: string; after: string; gesture?: string }[]>([]);
  const [main, ...others] = files;
  const last = steps.at(-1);

  function commit({ files: next }: Writing, gesture?: string): void {
    const step = { before: main?.text ?? "", after: next[0]?.text ?? "", gesture };
    if (step.before === step.after) return;
    if (gesture && gesture === last?.gesture && last.after === step.before)
      setSteps(steps.with(-1, { ...step, before: last.before }));
    else setSteps([...steps.slice(-MOST_UNDONE), step]);
    onChange(next);
  }

  function change(wanted: Change, gesture?: string): void {
    if (!read) return;
    const writing = notation.write(files, read, wanted);
    const isHarmless = writing?.lost.length === 0;
    setHeld(isHarmless ? undefined : { files, writing });
    if (isHarmless) commit(writing, gesture);
  }

  function undo(): void {
    if (!main || !last) return;
    setSteps(steps.slice(0, -1));
    onChange([{ ...main, text: last.before }, ...others]);
  }

  const canUndo = last !== undefined && last.after === main?.text;

  /** A field that is typed in keeps its own undo. */
  function undoByKey(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "range";
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping) return;
    event.preventDefault();
    if (canUndo) undo();
  }

  const waiting = held?.files === files ? held : undefined;
  const writing = waiting?.writing;
  return {
    sketch,
    stale: !read,
    change,
    refusal:
      waiting && !writing ? "The designer cannot make that change to this code. Make it by hand." : undefined,
    doubt: writing && {
      lost: writing.lost,
      answer(overwrite) {
        setHeld(undefined);
        if (overwrite) commit(writing);
      },
    },
    undo: canUndo ? undo : undefined,
    undoByKey,
  };
}
