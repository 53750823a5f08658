import "./gathering.css";
import type { Level } from "@wardroom/games";
import { MAX_NAME_LENGTH } from "@wardroom/rooms/protocol";
import { BookOpen, UserPlus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Seat } from "../room/room-state.ts";
import type { Visit } from "../room/visit.ts";
import { WaitingRoom } from "../room/waiting-room.tsx";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { IconButton } from "../shell/icon-button.tsx";
import { LineForm } from "../shell/line-form.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { SideEmblem } from "./side-emblem.tsx";
import { type AnyBoardGame, seatNameAt, type Table, type TableRoom } from "./table-state.ts";

const LEVELS: readonly Level[] = ["random", "easy", "normal", "hard"];
const CLOCKS = new Map([
  [0, "No clock"],
  [15, "15 seconds a turn"],
  [30, "30 seconds a turn"],
  [60, "A minute a turn"],
  [180, "3 minutes a turn"],
]);

interface Props {
  game: AnyBoardGame;
  visit: Visit<TableRoom>;
  table: Table;
}

function Chair({ game, visit: { room }, table, seat }: Props & { seat: Seat }): ReactNode {
  const { number, holder, name, own, away, level } = seat;
  const { run, refusal } = useAttempt();
  const [sharing, setSharing] = useState(false);
  const ask = (request: string, more?: object): void =>
    run(() => room.request(request, { seat: number, ...more }));
  const free = holder !== "person";
  return (
    <li className={own ? "own" : holder} aria-label={`Seat ${number + 1}`}>
      <SideEmblem side={game.sideOf(number, table.setup)} />
      <p className="clipped">
        <bdi>{name || "Free"}</bdi>
        {away && <span className="quiet"> (away)</span>}
        {holder === "bot" && !table.hosting && <span className="quiet"> ({level})</span>}
      </p>
      {free && table.hosting && (
        <select
          aria-label="Bot"
          value={level}
          onChange={({ target }) => ask("addBot", { level: target.value })}
        >
          {holder === "nobody" && <option value="">Add a bot</option>}
          {LEVELS.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
      {holder === "bot" && table.hosting && (
        <IconButton label="Remove the bot" onClick={() => ask("stand")}>
          <X />
        </IconButton>
      )}
      {holder === "nobody" && table.ownSeat !== undefined && (
        <IconButton
          label="Share this device"
          title="Seat someone who shares this device"
          onClick={() => setSharing(true)}
        >
          <UserPlus />
        </IconButton>
      )}
      {free && (
        <button
          onClick={() => ask("sit", { from: table.seats.find((each) => each.own && !each.label)?.number })}
        >
          Sit
        </button>
      )}
      {own && <button onClick={() => ask("stand")}>Stand</button>}
      <Refusal text={refusal} />
      {sharing && free && (
        <Dialog title="Share this device" onClose={() => setSharing(false)}>
          <p className="quiet">
            You take turns on this screen, and it hides each hand while you pass it over.
          </p>
          <LineForm
            label="Who plays this seat?"
            action="Seat them"
            maxLength={MAX_NAME_LENGTH}
            onSubmit={(label) =>
              room.request("sit", { seat: number, name: label }).then(() => setSharing(false))
            }
          />
        </Dialog>
      )}
    </li>
  );
}

function Options({ game, visit: { room }, table: { setup, hosting } }: Props): ReactNode {
  const { run, refusal } = useAttempt();
  const [rulesOpen, setRulesOpen] = useState(false);
  const { turnSeconds } = setup.options;
  const setUp = (seats: number, options: object): void =>
    run(() => room.request("setUp", { seats, options }));
  return (
    <section className="table-options panel" aria-label="Options">
      <h2>{game.title}</h2>
      <fieldset disabled={!hosting}>
        <game.SetupFields
          setup={setup}
          onChange={({ seats, options }) => setUp(seats, { ...options, turnSeconds })}
        />
        <label>
          Clock
          <select
            value={turnSeconds}
            onChange={({ target }) =>
              setUp(setup.seats, { ...setup.options, turnSeconds: Number(target.value) })
            }
          >
            {[...new Set([...CLOCKS.keys(), turnSeconds])].map((seconds) => (
              <option key={seconds} value={seconds}>
                {CLOCKS.get(seconds) ?? `${seconds} seconds a turn`}
              </option>
            ))}
          </select>
        </label>
      </fieldset>
      <button onClick={() => setRulesOpen(true)}>
        <BookOpen aria-hidden /> How to play
      </button>
      <Refusal text={refusal} />
      {rulesOpen && (
        <Dialog title={game.title} wide onClose={() => setRulesOpen(false)}>
          <game.Rules setup={setup} />
        </Dialog>
      )}
    </section>
  );
}

function nextStep({ hosting, hostName, ownSeat }: Table): string {
  if (ownSeat === undefined) return "Take a seat to play, or stay to watch.";
  return hosting
    ? "Start when your friends are seated. Bots take the free seats."
    : `You are seated. Waiting for ${hostName} to start.`;
}

/** A table before its game starts. */
export function Gathering(props: Props): ReactNode {
  const { game, visit, table } = props;
  return (
    <WaitingRoom
      visit={visit}
      company={table}
      prompt={nextStep(table)}
      startLabel="Start the game"
      seatName={seatNameAt(game, table.setup)}
    >
      <Options {...props} />
      <ul className="chairs">
        {table.seats.map((seat) => (
          <Chair key={seat.number} {...props} seat={seat} />
        ))}
      </ul>
    </WaitingRoom>
  );
}
