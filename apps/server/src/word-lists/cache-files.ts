import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { EDITION } from "./marked-graph.ts";

const SEAL_BYTES = 32;

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** A file that cannot be read is as good as none: it is made again. */
function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

/** Whoever reads the file, even after a crash, finds all of it or none. */
function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${randomUUID()}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** It starts a graph's file, and no longer fits once the file is damaged or the edition changes. */
function sealOf(graph: Uint8Array): Buffer {
  return createHash("sha256").update(EDITION).update(graph).digest();
}

export function cachedGraph(file: string, build: () => SharedArrayBuffer): SharedArrayBuffer {
  const cached = readIfThere(file);
  if (cached && sealOf(cached.subarray(SEAL_BYTES)).equals(cached.subarray(0, SEAL_BYTES))) {
    const graph = new SharedArrayBuffer(cached.length - SEAL_BYTES);
    cached.copy(new Uint8Array(graph), 0, SEAL_BYTES);
    return graph;
  }
  const graph = build();
  const bytes = new Uint8Array(graph);
  try {
    writeWhole(file, Buffer.concat([sealOf(bytes), bytes]));
  } catch {
    // A full or read-only disk costs only the time to build it again.
  }
  return graph;
}
