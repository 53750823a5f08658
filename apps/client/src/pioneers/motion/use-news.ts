import type { PioneersShared } from "@wardroom/games/pioneers";
import { useEffect, useRef, useState } from "react";
import { prefersStillness } from "../../shell/stillness.ts";
import { DELIVERY_MS } from "./flights.tsx";
import { type Delivery, type Happening, happeningBetween } from "./news.ts";

/** As long as the tumble in motion.css. */
const ROLL_MS = 800;
const PLAYED_MS = 3000;

export interface News extends Pick<Happening, "paying" | "played"> {
  rolling: boolean;
  /** Those in the air. Moves can come faster than cards fly. */
  deliveries: Delivery[];
}

/** Shows each move once, as it is made: first the dice, and then what they pay. */
export function useNews(shared: PioneersShared, live: boolean): News {
  const [seen, setSeen] = useState<{ shared: PioneersShared; live: boolean; happening?: Happening }>({
    shared,
    live,
  });
  const [landed, setLanded] = useState<Happening>();
  const [shown, setShown] = useState<Omit<News, "rolling">>({
    paying: undefined,
    played: undefined,
    deliveries: [],
  });
  if (seen.shared.latest.number !== shared.latest.number || seen.live !== live)
    setSeen({
      shared,
      live,
      happening: live && seen.live ? happeningBetween(seen.shared, shared) : undefined,
    });

  const timers = useRef(new Set<ReturnType<typeof setTimeout>>());
  useEffect(() => {
    const pending = timers.current;
    return () => pending.forEach(clearTimeout);
  }, []);

  const { happening } = seen;
  useEffect(() => {
    if (!happening) return;
    const { rolled, paying, delivery, played } = happening;
    function after(ms: number, act: () => void): void {
      const timer = setTimeout(() => {
        timers.current.delete(timer);
        act();
      }, ms);
      timers.current.add(timer);
    }
    const still = prefersStillness();

    if (rolled) after(ROLL_MS, () => setLanded(happening));
    after(rolled && !still ? ROLL_MS : 0, () => {
      setShown((now) => ({
        paying: rolled ? paying : (paying ?? now.paying),
        played: played ?? now.played,
        deliveries: delivery && !still ? [...now.deliveries, delivery] : now.deliveries,
      }));
      if (delivery)
        after(DELIVERY_MS, () =>
          setShown((now) => ({ ...now, deliveries: now.deliveries.filter((each) => each !== delivery) })),
        );
      if (played)
        after(PLAYED_MS, () =>
          setShown((now) => (now.played === played ? { ...now, played: undefined } : now)),
        );
    });
  }, [happening]);

  return { ...shown, rolling: happening?.rolled === true && landed !== happening };
}
