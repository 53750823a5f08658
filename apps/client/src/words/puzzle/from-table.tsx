import { type ReactNode, useEffect, useState } from "react";
import { Link, Redirect } from "wouter";
import { roomPath } from "../../room/address.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { Doorway, Waiting } from "../../shell/doorway.tsx";
import { puzzlePath } from "./address.ts";
import { puzzles } from "./puzzles.ts";

/** Makes the puzzle of a single-rack table, and goes to it. */
export function FromTable({ room }: { room: string }): ReactNode {
  const [made, setMade] = useState<{ id: string }>();
  const { run, refusal } = useAttempt();
  useEffect(() => run(() => puzzles.make({ room }).then(setMade)), [run, room]);

  if (made) return <Redirect to={puzzlePath(made.id)} replace />;
  if (!refusal) return <Waiting text="Setting out the puzzle…" />;
  return (
    <Doorway title="No puzzle" text={refusal}>
      <Link className="button" href={roomPath(room)}>
        Back to the table
      </Link>
    </Doorway>
  );
}
