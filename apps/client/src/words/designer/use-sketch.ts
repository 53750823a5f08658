import type { Source } from "@wardroom/skit";
import { useMemo, useState } from "react";
import { readSketch, type Sketch, standardSketch } from "./sketch.ts";
import { type Writing, writeSketch } from "./writing.ts";

const MOST_UNDONE = 100;

export interface Sketching {
  /** While the code cannot be drawn, it is `stale`: the last that could. */
  sketch: Sketch;
  stale: boolean;
  change: (next: Sketch) => void;
  /** Why the last change was not made. */
  refusal: string | undefined;
  /** A change that waits for leave to overwrite what was written by hand. */
  doubt: { lost: string[]; answer: (overwrite: boolean) => void } | undefined;
  /** There is none once the code has been edited, since that would be undone too. */
  undo: (() => void) | undefined;
}

/** The code is the only copy of a design. The designer reads it, and writes each change back. */
export function useSketch(files: Source, onChange: (files: Source) => void): Sketching {
  const read = useMemo(() => readSketch(files), [files]);
  const [sketch, setSketch] = useState(() => read ?? standardSketch());
  if (read && read !== sketch) setSketch(read);
  const [held, setHeld] = useState<{ files: Source; writing: Writing | undefined }>();
  /** The main file's text before and after each change. */
  const [steps, setSteps] = useState<{ before: string; after: string }[]>([]);
  const [main, ...others] = files;
  const last = steps.at(-1);

  function commit({ files: next }: Writing): void {
    const step = { before: main?.text ?? "", after: next[0]?.text ?? "" };
    if (step.before === step.after) return;
    setSteps([...steps.slice(-MOST_UNDONE), step]);
    onChange(next);
  }

  function change(next: Sketch): void {
    if (!read) return;
    const writing = writeSketch(files, read, next);
    const isHarmless = writing?.lost.length === 0;
    setHeld(isHarmless ? undefined : { files, writing });
    if (isHarmless) commit(writing);
  }

  function undo(): void {
    if (!main || !last) return;
    setSteps(steps.slice(0, -1));
    onChange([{ ...main, text: last.before }, ...others]);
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
    undo: last && last.after === main?.text ? undo : undefined,
  };
}
