import "./next-arena.css";
import type { ArenaSpec } from "@wardroom/physics";
import { Dices } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useRoomState } from "../../room/room-state.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { ArenaChart } from "./arena-chart.tsx";
import { useChoices } from "./berth.ts";

/** `children` are buttons that stand beside it. */
export function NextArena({ room, children }: { room: ArenaRoom; children?: ReactNode }): ReactNode {
  const { json } = useRoomState(room, ({ arena }) => ({ json: arena }));
  const arena = useMemo(() => (json ? (JSON.parse(json) as ArenaSpec) : undefined), [json]);
  const chart = useMemo(() => arena && <ArenaChart arena={arena} />, [arena]);
  const { arenas } = useChoices(room);
  return (
    <section className="next-arena" aria-label="Next match">
      {chart ?? <Dices aria-hidden />}
      <div>
        <p className="eyebrow">Next arena</p>
        <h2>{arena?.name ?? "Another each match"}</h2>
        <p className="quiet">{arena?.about ?? arenas.map(({ name }) => name).join(" · ")}</p>
      </div>
      <div className="row">{children}</div>
    </section>
  );
}
