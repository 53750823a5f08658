import type { Source } from "@wardroom/skit";
import { PencilRuler } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { check } from "./check/checker.ts";
import type { Deal } from "./check/verdict.ts";
import { kindOf } from "./kinds/index.ts";
import { designs } from "./work/designs.ts";

/** A design's picture on a shelf. Unless `files` has the design, it is fetched when it comes into view. */
export function Cover({ id, files }: { id: string; files?: Source }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [deal, setDeal] = useState<Deal>();
  useEffect(() => {
    async function draw(): Promise<void> {
      const source = files ?? (await designs.find(id))?.files;
      const seed = Array.from(id).reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
      if (source) setDeal((await check({ files: source, seed })).deal);
    }
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // The blank cover will do.
      draw().catch(() => undefined);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [id, files]);

  const kind = kindOf(deal?.game);
  return (
    <div ref={frame} className="cover" aria-hidden>
      {deal ? <kind.Cover box={deal.box} /> : <PencilRuler />}
    </div>
  );
}
