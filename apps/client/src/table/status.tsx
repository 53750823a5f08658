import type { Outcome } from "@wardroom/games";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { roomPath } from "../room/address.ts";
import { MoveOn } from "../room/move-on.tsx";
import { useAttempt } from "../shell/attempt.ts";
import { currentPath } from "../shell/base-path.ts";
import { Refusal } from "../shell/refusal.tsx";
import { useSession } from "../shell/session.ts";
import type { History } from "./history.ts";
import { withNames } from "./mentions.ts";
import { type AnyBoardGame, awaitedSeats, type Table, type TableRoom } from "./table-state.ts";

const names = new Intl.ListFormat("en");

interface Props {
  game: AnyBoardGame;
  room: TableRoom;
  table: Table;
  history: History;
  /** What the seat on screen must do, if it is asked. */
  prompt: string | undefined;
  /** Takes up a shared device's hand-over that was put off. */
  passOn: (() => void) | undefined;
}

interface Saying {
  text: string;
  /** Whether it calls on this user. */
  urgent?: boolean;
  offers?: [label: string, act: () => unknown][];
}

function verdict(game: AnyBoardGame, { names: players, setup }: Table, { winners }: Outcome): string {
  if (winners[0] === undefined) return "The game is a draw.";
  const who = names.format(winners.map((seat) => players[seat] ?? ""));
  if (winners.length === 1) return `${who} wins.`;
  const sides = new Set(winners.map((seat) => game.sideOf(seat, setup).name));
  return sides.size === 1 ? `${[...sides].join()} wins: ${who}.` : `${who} share the win.`;
}

function isStalled(table: Table): boolean {
  return awaitedSeats(table).some((seat) => table.seats[seat]?.holder === "nobody");
}

export function whoseTurn(table: Table): string {
  if (isStalled(table)) return "Waiting for someone to take the free seat.";
  return `It is ${names.format(awaitedSeats(table).map((seat) => `${table.names[seat]}’s`))} turn.`;
}

function waitingOn(game: AnyBoardGame, table: Table): string {
  const wait = isStalled(table) ? undefined : game.waitOf?.(table.shared, table.box);
  return wait ? withNames(wait, table.names) : whoseTurn(table);
}

function saying(
  { game, room, table, history, prompt, passOn }: Props,
  userId: string,
  enter: (id: string) => void,
): Saying {
  const { outcome, rollback, moves } = table;
  const playing = table.ownSeat !== undefined || table.hosting;
  const request = (name: string, payload?: object) => (): Promise<unknown> => room.request(name, payload);
  const moveName = (move: number): string => (move === 0 ? "the start" : `move ${move}`);

  if (rollback) {
    const text = `${rollback.by} asks to roll back to ${moveName(rollback.to)}.`;
    const refuse = request("consent", { agree: false });
    if (userId in rollback.waitingFor) {
      return {
        text,
        urgent: true,
        offers: [
          ["Agree", request("consent", { agree: true })],
          ["Refuse", refuse],
        ],
      };
    }
    return {
      text: `${text} Waiting for ${names.format(Object.values(rollback.waitingFor))}.`,
      offers: playing ? [["Cancel", refuse]] : [],
    };
  }
  if (history.move < moves) {
    const back = (): void => history.show(Infinity);
    const offers: Saying["offers"] = [[outcome ? "To the end" : "Back to the game", back]];
    if (playing && !outcome)
      offers.push(["Roll back to here", () => room.request("rollBack", { to: history.move }).then(back)]);
    return { text: history.refusal ?? `You are looking at ${moveName(history.move)}.`, offers };
  }
  if (outcome) {
    const rematch = (): Promise<void> =>
      room.request<object, { id: string }>("rematch", {}).then(({ id }) => enter(id));
    return {
      text: game.verdictOf?.(table.shared, table.box) ?? verdict(game, table, outcome),
      urgent: true,
      offers: playing ? [["Rematch", rematch]] : [],
    };
  }
  if (table.paused)
    return {
      text: "The game is paused.",
      offers: playing ? [["Resume", request("pause", { paused: false })]] : [],
    };
  const refused = table.rollbackRefusedBy && `${table.rollbackRefusedBy} refused the rollback. `;
  return {
    text: refused + (prompt ?? waitingOn(game, table)),
    urgent: prompt !== undefined,
    offers: passOn ? [["Pass the device", passOn]] : [],
  };
}

/** The one sentence that says where the game stands, with the obvious next actions. */
export function Status(props: Props): ReactNode {
  const [, navigate] = useLocation();
  // The patch may have taken the page there already.
  const enter = (id: string): void => navigate(roomPath(id), { replace: currentPath() === roomPath(id) });
  const { text, urgent, offers = [] } = saying(props, useSession().user.id, enter);
  const { run, busy, refusal } = useAttempt();
  return (
    <div
      className={urgent ? "table-status urgent" : "table-status"}
      tabIndex={-1}
      data-home={offers.length > 0 && (urgent || props.table.paused) ? "table" : "fallback"}
      data-follows
    >
      <div>
        <p role="status">{text}</p>
        {offers.length > 0 && <Refusal text={refusal} />}
      </div>
      {offers.map(([label, act], index) => (
        <button
          key={label}
          className={index === 0 ? "primary" : ""}
          disabled={busy}
          onClick={() => run(() => Promise.resolve(act()))}
        >
          {label}
        </button>
      ))}
      {props.table.outcome && props.history.move === props.table.moves && (
        <MoveOn room={props.room} company={props.table} />
      )}
    </div>
  );
}
