import { mention } from "../mention.ts";
import { noteReply } from "./offers.ts";
import { activeSeats, announce, type Obstacle, pay, type Play, playerAt } from "./play.ts";
import { finish } from "./points.ts";
import { excuse, victimPrompt } from "./robber.ts";
import { abandonScript } from "./scripts/runner.ts";
import { continueSetUp, passOn } from "./turn.ts";

/** Their pieces stay on the island, and their resources go back to the bank. */
function leave(play: Play, seat: number): void {
  const { state } = play;
  const player = playerAt(play, seat);
  player.resigned = true;
  pay(play, seat, "bank", { ...player.hand });
  state.undo = [];
  if (seat === state.turn) state.offer = null;
  else noteReply(play, seat);
  excuse(play, seat);
}

/** Carries out the resignations that have waited for a script. */
export function seeOff(play: Play): void {
  const { state } = play;
  if (state.resigning.length === 0 || state.script) return;
  for (const seat of state.resigning.splice(0)) leave(play, seat);
  const left = activeSeats(play);
  if (left.length === 1) finish(play, "resignation", left);
  if (state.step.kind === "steal" && victimPrompt(play, state.turn).choices.length === 0)
    state.step = { kind: "main" };
}

/** Moves the game past a player who has left, once the others have discarded what they owe. */
export function skipResigned(play: Play): void {
  const { step, turn, ending } = play.state;
  const acting = step.kind === "special" ? step.seat : turn;
  if (!playerAt(play, acting).resigned || step.kind === "discard" || ending) return;
  if (step.kind === "setUp") continueSetUp(play, step.placed + 1);
  else passOn(play, acting);
}

export function resign(play: Play, seat: number): Obstacle {
  const { state } = play;
  if (playerAt(play, seat).resigned || state.resigning.includes(seat)) return "You have already resigned.";
  state.resigning.push(seat);
  announce(play, `${mention(seat)} resigns.`);
  if (state.script?.seat === seat || activeSeats(play).length - state.resigning.length === 1)
    abandonScript(play);
}
