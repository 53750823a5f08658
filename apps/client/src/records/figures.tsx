import type { Rating } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { profilePath } from "./address.ts";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

export function RatingFigure({ rating, provisional }: Rating): ReactNode {
  return (
    <b className="rating-figure">
      {rating}
      {provisional && (
        <span role="img" aria-label="provisional" title="Provisional: fewer than 10 games">
          ?
        </span>
      )}
    </b>
  );
}

export function RatingChange({ after, change }: { after: number; change: number }): ReactNode {
  return (
    <span className="rating-change">
      {after}{" "}
      <b className={change < 0 ? "down" : "up"}>
        {change < 0 ? "−" : "+"}
        {Math.abs(change)}
      </b>
    </span>
  );
}

/** A link, for someone who has a profile. */
export function PlayerName({ userId, name }: { userId: string | null; name: string }): ReactNode {
  if (!userId) return <bdi className="quiet">{name}</bdi>;
  return (
    <Link className="name-link" href={profilePath(userId)}>
      <bdi>{name}</bdi>
    </Link>
  );
}
