import "./sequence.css";
import type { SequenceOptions } from "@wardroom/games/sequence";
import type { Cover } from "../table/board-game.ts";
import { Picture } from "./picture.tsx";

export const sequenceCover: Cover<SequenceOptions> = {
  name: "sequence",
  title: "Sequence",
  players: "2 to 12 players",
  pitch: "Play a card, place a chip, and make five in a line before the other side does.",
  Picture,
  defaultSetup: { seats: 2, options: { rules: "standard", sides: 2 } },
};
