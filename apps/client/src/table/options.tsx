import type { Setup } from "@wardroom/games";
import { BookOpen } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { DesignChoice } from "./design-choice.tsx";
import type { AnyBoardGame, Table, TableRoom } from "./table-state.ts";

const CLOCKS = new Map([
  [0, "No clock"],
  [15, "15 seconds a turn"],
  [30, "30 seconds a turn"],
  [60, "A minute a turn"],
  [180, "3 minutes a turn"],
]);

interface Props {
  game: AnyBoardGame;
  room: TableRoom;
  table: Table;
}

/** The game that will be played: its board, if it has one to show, and what the host may choose. */
export function Options({ game, room, table }: Props): ReactNode {
  const { setup, box, hosting } = table;
  const { run, refusal } = useAttempt();
  const [rulesOpen, setRulesOpen] = useState(false);
  const { turnSeconds, design } = setup.options;
  const setUp = (request: Partial<Setup>): void => run(() => room.request("setUp", request));
  const onChange = ({ seats, options }: Setup): void =>
    setUp({
      seats,
      options: { ...options, turnSeconds: game.keepsTime?.(options) ? 0 : turnSeconds, design },
    });
  // A clock that was set through the API stays in view.
  const hasClock = turnSeconds > 0 || !game.keepsTime?.(setup.options);
  function chooseDesign(id: string): void {
    const kept = game.keepsSetup ? setup : { options: game.defaultSetup.options };
    setUp({ ...kept, options: { ...kept.options, turnSeconds, design: id } });
  }
  return (
    <>
      {game.Preview && (
        <div className="table-preview">
          <Suspense>
            <game.Preview setup={setup} box={box} onChange={hosting ? onChange : undefined} />
          </Suspense>
        </div>
      )}
      <section className="table-options panel" aria-label="Options">
        <header>
          <h2>{game.title}</h2>
          <button onClick={() => setRulesOpen(true)}>
            <BookOpen aria-hidden /> How to play
          </button>
        </header>
        {game.takesDesigns && (
          <DesignChoice game={game.name} room={room} table={table} onChoose={chooseDesign} />
        )}
        <Refusal text={refusal} />
        <fieldset disabled={!hosting}>
          <game.SetupFields setup={setup} box={box} onChange={onChange} />
          {hasClock && (
            <label>
              Clock
              <select
                value={turnSeconds}
                onChange={({ target }) =>
                  setUp({ options: { ...setup.options, turnSeconds: Number(target.value) } })
                }
              >
                {[...new Set([...CLOCKS.keys(), turnSeconds])].map((seconds) => (
                  <option key={seconds} value={seconds}>
                    {CLOCKS.get(seconds) ?? `${seconds} seconds a turn`}
                  </option>
                ))}
              </select>
            </label>
          )}
        </fieldset>
        {rulesOpen && (
          <Dialog title={game.title} wide onClose={() => setRulesOpen(false)}>
            <game.Rules setup={setup} box={box} />
          </Dialog>
        )}
      </section>
    </>
  );
}
