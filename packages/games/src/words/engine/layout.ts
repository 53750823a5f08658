import { NOWHERE } from "./graph.ts";
import type { NodeStore } from "./node-store.ts";

/** Where each node under one root will lie. */
interface Plan {
  /** Nearest the root first. */
  nodes: number[];
  /** By a node's place in the store. */
  places: Int32Array;
  end: number;
}

function planFrom(store: NodeStore, root: number, start: number): Plan {
  const plan: Plan = { nodes: [], places: new Int32Array(store.cells.length), end: start };
  function place(node: number): void {
    if (plan.places[node] !== NOWHERE) return;
    plan.places[node] = plan.end;
    plan.end += store.sizeOf(node);
    plan.nodes.push(node);
  }
  place(root);
  for (const node of plan.nodes) {
    const end = node + store.sizeOf(node);
    for (let cell = node + 1 + store.banks; cell < end; cell++) place(store.cells[cell] ?? NOWHERE);
  }
  return plan;
}

function copy(store: NodeStore, plan: Plan, out: Int32Array, relabel: (label: number) => number): void {
  for (const node of plan.nodes) {
    const [place, size] = [plan.places[node] ?? NOWHERE, store.sizeOf(node)];
    out[place] = relabel(store.cells[node] ?? 0);
    for (let cell = 1; cell < size; cell++) {
      const value = store.cells[node + cell] ?? 0;
      out[place + cell] = cell > store.banks ? (plan.places[value] ?? NOWHERE) : value;
    }
  }
}

/**
 * Copies a store's nodes breadth first, after room for the header. A search mostly waits for memory, and this puts
 * siblings side by side and the short paths, which every search takes, on a few pages.
 */
export function layOut(
  store: NodeStore,
  roots: { forward: number; backward: number },
  headerCells: number,
): { buffer: SharedArrayBuffer; forward: number; backward: number } {
  const forward = planFrom(store, roots.forward, headerCells);
  const backward = planFrom(store, roots.backward, forward.end);
  const buffer = new SharedArrayBuffer(backward.end * Int32Array.BYTES_PER_ELEMENT);
  const out = new Int32Array(buffer);
  copy(store, forward, out, (marks) => marks);
  copy(store, backward, out, (turn) => forward.places[turn] ?? NOWHERE);
  return { buffer, forward: headerCells, backward: forward.end };
}
