import type { ReactNode } from "react";
import type { Seat } from "../room/room-state.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import { SideEmblem } from "./side-emblem.tsx";
import { useTableClock, useTicking } from "./table-clock.ts";
import type { AnyBoardGame, Table, TableRoom } from "./table-state.ts";

const HURRY_SECONDS = 10;

interface Props {
  game: AnyBoardGame;
  room: TableRoom;
  table: Table;
  /** The position on the board, which may be an earlier one. */
  shared: object;
  viewer: { seat: number; own: object } | undefined;
}

function TurnClock({ room, dueAtMs, own }: { room: TableRoom; dueAtMs: number; own: boolean }): ReactNode {
  const seconds = Math.max(0, Math.ceil((dueAtMs - useTicking(useTableClock(room))) / 1000));
  return (
    <>
      <time role="timer" className={seconds <= HURRY_SECONDS ? "hurry" : undefined}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </time>
      <span className="spoken" aria-live="polite">
        {own && seconds <= HURRY_SECONDS && "Your time is nearly up."}
      </span>
    </>
  );
}

function noteOn({ holder, away, covered, own, level }: Seat): string | undefined {
  if (covered) return "a bot is covering";
  if (away) return "away";
  return holder === "bot" ? level : own ? "you" : undefined;
}

function Player({ game, room, table, shared, viewer, seat }: Props & { seat: Seat }): ReactNode {
  const { number, holder, name, gone, covered } = seat;
  const { run, refusal } = useAttempt();
  const ask = table.asks.find((open) => open.seat === number);
  const offer = (label: string, request: string): ReactNode => (
    <button onClick={() => run(() => room.request(request, { seat: number }))}>{label}</button>
  );
  const watching = table.ownSeat === undefined;
  const note = noteOn(seat);
  return (
    <li aria-label={`Seat ${number + 1}`} data-seat={number} aria-current={ask?.optional === false}>
      <SideEmblem side={game.sideOf(number, table.setup)} />
      <div>
        <p className="clipped">
          <bdi>{name ? table.names[number] : "Free seat"}</bdi>
          {note && <span className={seat.away ? "away" : "quiet"}> · {note}</span>}
        </p>
        <div className="standing clipped">
          {game.standingOf(number, shared, table.box, viewer?.seat === number ? viewer.own : undefined)}
        </div>
      </div>
      {ask && ask.dueAtMs > 0 && <TurnClock room={room} dueAtMs={ask.dueAtMs} own={seat.own} />}
      {table.phase === "playing" && (
        <>
          {watching && holder !== "person" && offer("Take over", "sit")}
          {table.hosting && holder === "nobody" && offer("Add a bot", "addBot")}
          {(table.hosting || !watching) && gone && !covered && offer("Let a bot cover", "cover")}
        </>
      )}
      <Refusal text={refusal} />
    </li>
  );
}

export function Players(props: Props): ReactNode {
  return (
    // The list scrolls at a large table, and so must take the focus.
    <ul className="players" aria-label="Players" tabIndex={0}>
      {props.table.seats.map((seat) => (
        <Player key={seat.number} {...props} seat={seat} />
      ))}
    </ul>
  );
}
