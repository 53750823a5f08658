import type { Stamp } from "../art/stamp.ts";

/** How a stamp gets from one position to the next. It lacks `from` if it is new, and `to` if it has gone. */
export interface Motion {
  id: string;
  manner: NonNullable<Stamp["manner"]>;
  from: Stamp | undefined;
  to: Stamp | undefined;
}

/** A stamp in mid-motion. `width` squeezes it, as a share of its full width. */
export interface Moment extends Stamp {
  width?: number;
}

export const DURATION_MS: Record<Motion["manner"], number> = { drop: 450, slide: 600, flip: 600, fade: 250 };
/** The part of a drop that passes before the piece first touches the board. */
const FALL = 0.6;

export function motionsBetween(before: readonly Stamp[], after: readonly Stamp[]): Motion[] {
  const byId = (stamps: readonly Stamp[]): Map<string, Stamp> =>
    new Map(stamps.filter(({ manner }) => manner).map((stamp) => [stamp.id, stamp]));
  const [old, fresh] = [byId(before), byId(after)];
  return [...new Map([...old, ...fresh])].flatMap(([id, { manner }]) => {
    const [from, to] = [old.get(id), fresh.get(id)];
    const moved = manner === "slide" && (from?.x !== to?.x || from?.y !== to?.y);
    return manner && (moved || from?.art.key !== to?.art.key) ? [{ id, manner, from, to }] : [];
  });
}

function dropping(stamp: Stamp, progress: number): Moment {
  const height =
    progress < FALL
      ? 1 - (progress / FALL) ** 2
      : 0.12 * Math.sin((Math.PI * (progress - FALL)) / (1 - FALL));
  return { ...stamp, y: stamp.y - 70 * height, alpha: Math.min(1, 4 * progress) };
}

function sliding(from: Stamp, to: Stamp, progress: number): Moment {
  const along = (1 - Math.cos(Math.PI * progress)) / 2;
  const hop = 30 * Math.sin(Math.PI * progress);
  return { ...to, x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along - hop };
}

/** `progress` runs from 0 to 1. */
export function momentOf({ manner, from, to }: Motion, progress: number): Moment | undefined {
  if (manner === "flip") {
    const face = progress < 0.5 ? from : to;
    return face && { ...face, width: Math.abs(Math.cos(Math.PI * progress)) };
  }
  if (!to) return from && { ...from, alpha: (from.alpha ?? 1) * (1 - progress) };
  if (manner === "fade") return { ...to, alpha: progress };
  return manner === "slide" && from ? sliding(from, to, progress) : dropping(to, progress);
}
