import { type ReactNode, useId } from "react";
import type { Hotseat } from "./hotseat.ts";

interface Props {
  hotseat: Hotseat;
  nameOf: (seat: number) => string;
}

/** Covers the board while a shared device is passed on. */
export function HandOver({ hotseat: { seat, next, last, reveal, linger }, nameOf }: Props): ReactNode {
  const titleId = useId();
  if (next === undefined || seat !== undefined) return null;
  return (
    <section className="hand-over" aria-label="Hand-over">
      <div className="panel stack">
        <h2 id={titleId}>
          Pass the device to <bdi>{nameOf(next)}</bdi>
        </h2>
        <button className="primary" aria-describedby={titleId} data-home="cover" onClick={reveal}>
          Show my hand
        </button>
        {last !== undefined && (
          <button onClick={() => linger(true)}>
            <span className="clipped">
              Back to <bdi>{nameOf(last)}</bdi>
            </span>
          </button>
        )}
      </div>
    </section>
  );
}
