import type { DesignShelves, DesignSummary } from "@wardroom/rooms/protocol";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";

const SHELVES = [
  ["own", "Your designs"],
  ["examples", "Examples"],
  ["gallery", "Gallery"],
] as const;

/** The designs that the user can choose from, while they are `wanted`. */
export function useShelves(wanted: boolean): { shelves?: DesignShelves; refusal: string | undefined } {
  const [shelves, setShelves] = useState<DesignShelves>();
  const { run, refusal } = useAttempt();
  const fetchShelves = useCallback(
    () => run(() => api<DesignShelves>("GET", "/designs").then(setShelves)),
    [run],
  );
  useEffect(() => {
    if (!wanted) return;
    fetchShelves();
    // The user may be back from the workshop in another tab.
    addEventListener("focus", fetchShelves);
    return () => removeEventListener("focus", fetchShelves);
  }, [wanted, fetchShelves]);
  return { shelves, refusal };
}

interface Props {
  shelves: DesignShelves | undefined;
  game: string;
  /** The ids to leave out. */
  chosen: readonly string[];
}

/** One game's designs, shelf by shelf, for a `select`. */
export function ShelfOptions({ shelves, game, chosen }: Props): ReactNode {
  const offered = (shelf: keyof DesignShelves): DesignSummary[] =>
    (shelves?.[shelf] ?? [])
      .filter((design) => design.game === game && !chosen.includes(design.id))
      .filter(({ id }) => shelf !== "gallery" || !shelves?.own.some((own) => own.id === id));

  return SHELVES.filter(([shelf]) => offered(shelf).length > 0).map(([shelf, label]) => (
    <optgroup key={shelf} label={label}>
      {offered(shelf).map(({ id, title, author }) => (
        <option key={id} value={id}>
          {shelf === "gallery" ? `${title}, by ${author?.name}` : title}
        </option>
      ))}
    </optgroup>
  ));
}
