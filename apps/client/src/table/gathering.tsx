import "./gathering.css";
import type { ReactNode } from "react";
import type { Visit } from "../room/visit.ts";
import { WaitingRoom } from "../room/waiting-room.tsx";
import { Chairs } from "./chairs.tsx";
import { Options } from "./options.tsx";
import { type AnyBoardGame, seatNameAt, type Table, type TableRoom } from "./table-state.ts";

interface Props {
  game: AnyBoardGame;
  visit: Visit<TableRoom>;
  table: Table;
}

function nextStep({ hosting, hostName, ownSeat }: Table): string {
  if (ownSeat === undefined) return "Take a seat to play, or stay to watch.";
  return hosting
    ? "Start when your friends are seated. Bots take the free seats."
    : `You are seated. Waiting for ${hostName} to start.`;
}

/** A table before its game starts. */
export function Gathering({ game, visit, table }: Props): ReactNode {
  const parts = { game, room: visit.room, table };
  return (
    <WaitingRoom
      visit={visit}
      company={table}
      prompt={nextStep(table)}
      startLabel="Start the game"
      seatName={seatNameAt(game, table.setup)}
    >
      <Chairs {...parts} />
      <Options {...parts} />
    </WaitingRoom>
  );
}
