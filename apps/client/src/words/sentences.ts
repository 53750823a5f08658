import { counted, mention } from "@wardroom/games";
import type { WordsBox, WordsOwn, WordsShared } from "@wardroom/games/words";

export function standingOf(seat: number, { players, step, bagSize }: WordsShared): string {
  const player = players[seat];
  if (!player) return "";
  const points = counted(player.score, "point");
  if (player.resigned) return `${points} · resigned`;
  if (step.kind === "round") return step.waiting.includes(seat) ? points : `${points} · answered`;
  if (step.kind === "interval") return step.waiting.includes(seat) ? points : `${points} · ready`;
  return step.kind === "turn" && bagSize === 0 ? `${points} · ${counted(player.tiles, "tile")} left` : points;
}

export function promptOf({ step, rounds }: WordsShared, { legal }: WordsOwn, { options }: WordsBox): string {
  if (step.kind === "finalPlay") return `Accept ${mention(step.seat)}’s last play, or challenge it.`;
  if (step.kind === "interval") return `Round ${rounds.length} is over. The next starts in a moment.`;
  if (step.kind === "round")
    return options.mode === "speed"
      ? "Play your best word, quickly."
      : "Find the best play. You have one answer.";
  return legal.challenge ? "Your turn. Play a word, or challenge the last one." : "Your turn. Play a word.";
}

export function waitOf({ step }: WordsShared): string | undefined {
  if (step.kind === "turn" || step.kind === "over") return undefined;
  const [only, ...others] = step.waiting;
  const who =
    only !== undefined && others.length === 0 ? mention(only) : counted(step.waiting.length, "player");
  const deed = { finalPlay: "accept the last play", round: "answer", interval: "be ready" }[step.kind];
  return `Waiting for ${who} to ${deed}.`;
}

export function verdictOf({ players: [only, ...others] }: WordsShared): string | undefined {
  return only && others.length === 0 ? `Finished, with ${counted(only.score, "point")}.` : undefined;
}
