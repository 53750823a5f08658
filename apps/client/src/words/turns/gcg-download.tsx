import { writeGcg } from "@wardroom/games/words";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Sitting } from "../sitting.ts";

const LINK_LIFE_MS = 60_000;

function fileNameOf(names: readonly string[]): string {
  const plain = names.map((name) => [...name.replace(/[^\p{L}\p{N}]+/gu, "")].slice(0, 24).join(""));
  return `${["words", ...plain].filter(Boolean).join("-")}.gcg`;
}

export function GcgDownload({ box, names, shared: { entries, holdings } }: Sitting): ReactNode {
  function download(): void {
    const text = writeGcg({ names: [...names], entries, holdings }, box);
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: fileNameOf(names) }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  }
  return (
    <button onClick={download}>
      <Download aria-hidden /> Download GCG
    </button>
  );
}
