import { MAX_GCG_BYTES, readGcg, type Replay } from "@wardroom/games/words";
import { textOf } from "../../shell/file-text.ts";

/** It throws the reason if a file is no game. */
export async function readRecord(file: File): Promise<Replay> {
  if (file.size > MAX_GCG_BYTES)
    throw new Error(`That file is too large: a game record may be ${MAX_GCG_BYTES / 2 ** 20} MB at most.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. Choose one .gcg file.`);
  });
  return readGcg(textOf(file.name, new Uint8Array(bytes)));
}
