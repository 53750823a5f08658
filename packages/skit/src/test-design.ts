import { compileSource, type Compiled, type Host, isScript, run, SkitError, type Value } from "./index.ts";

export const BUILT_INS = {
  default: {
    game: {
      "points-to-win": 10,
      board: { radius: 3, "tile-count": 19 },
      piece: { city: { name: "City", cost: { grain: 2, ore: 3 }, tags: ["big", "stone"] } },
    },
  },
};

/** Compiles `main.skit`, which may import the `others`. */
export function compiled(text: string, others: Record<string, string> = {}): Compiled {
  const files = Object.entries(others).map(([path, text]) => ({ path, text }));
  return compileSource([{ path: "main.skit", text }, ...files], BUILT_INS);
}

/** Runs a compiled function, as it would arrive from a worker, and gives what it printed. */
export function printedBy(script: unknown, given: Record<string, Value> = {}): string[] {
  if (!isScript(script)) throw new Error("This is no function.");
  const lines: string[] = [];
  const values = new Map(Object.entries(given));
  const host: Host = {
    argument: (name) => values.get(name),
    self: given.self ?? null,
    print: (text) => lines.push(text),
  };
  run(structuredClone(script), host);
  return lines;
}

/** Runs the body of a function, which starts on line 2. */
export function printed(body: string, given: Record<string, Value> = {}): string[] {
  return printedBy(compiled(`f: func(${Object.keys(given).join(", ")}) {\n${body}\n}`).tree, given);
}

export function failure(work: () => unknown): SkitError {
  try {
    work();
  } catch (error) {
    if (error instanceof SkitError) return error;
    throw error;
  }
  throw new Error("It did not fail.");
}

/** The first line of the error: `main.skit:1:4: reason`. */
export function complaint(work: () => unknown): string {
  return failure(work).message.split("\n")[0] ?? "";
}
