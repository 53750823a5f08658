import "./board.css";
import { type ReactNode, useRef } from "react";
import { RoundsBoard } from "./rounds/rounds-board.tsx";
import type { Ask, TableProps } from "./sitting.ts";
import { TurnsBoard } from "./turns/turns-board.tsx";

export function Board(props: TableProps): ReactNode {
  // The server takes one question at a time, so each waits for the one before.
  const lastQuestion = useRef<Promise<unknown>>(undefined);
  const ask = ((question) => {
    const answer = Promise.allSettled([lastQuestion.current]).then(() => props.enquire(question));
    lastQuestion.current = answer;
    return answer;
  }) as Ask;
  const { mode } = props.box.options;
  return mode === "game" || mode === "solo" ? (
    <TurnsBoard {...props} ask={ask} />
  ) : (
    <RoundsBoard {...props} ask={ask} />
  );
}
