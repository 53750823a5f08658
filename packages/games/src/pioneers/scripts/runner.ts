import { run as interpret, type Script, SkitError } from "@wardroom/skit";
import { mention } from "../../mention.ts";
import { measureRoad } from "../awards.ts";
import type { Edition } from "../edition.ts";
import { at } from "../geometry.ts";
import { announce, type Obstacle, type Play, playerAt } from "../play.ts";
import { copyOf, type Occasion, type PausedRun, type Run } from "../state.ts";
import type { Prompt } from "../view.ts";
import { hostOf } from "./objects.ts";
import { type Scene, STOP } from "./scene.ts";

const PLACEMENTS: Prompt["kind"][] = ["edge", "vertex", "robber"];

function scriptFor({ cards, hooks }: Edition, occasion: Occasion): Script | null {
  return "card" in occasion ? at(cards, occasion.card)[occasion.kind] : hooks[occasion.kind];
}

function titleOf({ cards }: Edition, occasion: Occasion): string {
  if (occasion.kind === "play") return at(cards, occasion.card).name;
  return occasion.kind === "draw" ? "The card that was drawn" : `The ${occasion.kind} hook`;
}

/** A copy that can go on, and leave the original to be taken back to. */
function copyOfRun({ occasion, seat, before, answers, draws, told, moved }: Run): Run {
  return { occasion, seat, before, answers: answers.slice(), draws: draws.slice(), told, moved };
}

function restore({ state }: Play, { before }: Run): void {
  Object.assign(state, copyOf(before));
  state.script = null;
}

/** Runs the script from its start, on a state that stands at `run.before`. New draws are added to the run. */
function perform(play: Play, { seat, occasion, answers, draws }: Run): Scene {
  const { edition, state } = play;
  let drawn = 0;
  const random = (): number => {
    scene.exposed = true;
    return (draws[drawn++] ??= play.random());
  };
  const scene: Scene = {
    edition,
    state,
    random,
    events: [],
    transfers: [],
    played: null,
    seat,
    occasion,
    answers,
    answered: 0,
    stop: undefined,
    failure: undefined,
    said: undefined,
    taken: undefined,
    exposed: false,
    spent: false,
    built: false,
  };
  if (occasion.kind === "play") {
    state.cardPlayed = true;
    announce(scene, `${mention(seat)} plays ${titleOf(edition, occasion)}.`);
  }
  try {
    interpret(scriptFor(edition, occasion) as Script, hostOf(scene));
  } catch (error) {
    if (error instanceof SkitError) scene.failure = error;
    else if (error !== STOP) throw error;
  }
  return scene;
}

/** Undoes a script whole. A card stays in the hand, and cannot be tried again in this turn. */
function fail(play: Play, run: Run): void {
  restore(play, run);
  play.state.undo = [];
  if (run.occasion.kind === "play") play.state.setAside = [...play.state.setAside, run.occasion.card];
}

/** Keeps what a running has done, and tells the table the part that is new. Says whether it was kept. */
function conclude(play: Play, run: Run, scene: Scene): boolean {
  const { seat, occasion } = run;
  const { stop, failure } = scene;
  const title = titleOf(play.edition, occasion);
  if (failure) {
    fail(play, run);
    const { file, line, column, reason } = failure.problem;
    const text = `${title} failed at line ${line} of ${file}, and is undone. ${reason}`;
    play.events.push({ seenBy: "everyone", text, fault: `${file}:${line}:${column}: ${reason}` });
    return false;
  }
  if (stop && "refusal" in stop) {
    fail(play, run);
    // Only a table that has seen it begin needs to hear that it is off.
    play.events.push({
      seenBy: run.answers.length > 0 ? "everyone" : [seat],
      text: `${title} does nothing. ${stop.refusal}`,
    });
    return false;
  }

  play.events.push(...scene.events.slice(run.told));
  play.transfers.push(...scene.transfers.slice(run.moved));
  if (occasion.kind === "play" && run.told === 0) play.played = occasion.card;
  if (scene.built) play.state.players.forEach((_, each) => measureRoad(play, each));
  play.state.script = stop
    ? { prompt: stop.prompt, ...copyOfRun(run), told: scene.events.length, moved: scene.transfers.length }
    : null;
  if (!stop && scene.spent && "card" in occasion) {
    const pile = playerAt(play, seat)[occasion.kind === "play" ? "cards" : "newCards"];
    pile.splice(pile.indexOf(occasion.card), 1);
  }
  return true;
}

/**
 * Starts the script for an occasion, if the design has one. With `mayRefuse`, a script that refuses before it has
 * drawn anything or looked at a secret leaves no trace, and its reason is returned.
 */
export function runScript(
  play: Play,
  seat: number,
  occasion: Occasion,
  mayRefuse: boolean = false,
): Obstacle {
  if (!scriptFor(play.edition, occasion)) return undefined;
  const run: Run = { occasion, seat, before: copyOf(play.state), answers: [], draws: [], told: 0, moved: 0 };
  const scene = perform(play, run);
  const { stop, exposed } = scene;
  if (mayRefuse && stop && "refusal" in stop && !exposed) {
    restore(play, run);
    return stop.refusal;
  }
  // A hook that has done nothing that shows does not stand in the way of taking a move back.
  const isIdle =
    play.state.undo.length === 0 ||
    (!stop &&
      !exposed &&
      !("card" in occasion) &&
      JSON.stringify(copyOf(play.state)) === JSON.stringify(run.before));
  if (!isIdle) play.state.undo = [];
  conclude(play, run, scene);
}

export function answerScript(play: Play, paused: PausedRun, answer: number | string): void {
  const run = copyOfRun(paused);
  run.answers.push(answer);
  restore(play, run);
  const scene = perform(play, run);
  const reversible =
    run.occasion.kind === "play" && PLACEMENTS.includes(paused.prompt.kind) && !scene.exposed;
  play.state.undo =
    conclude(play, run, scene) && reversible ? [{ kind: "answer", seat: run.seat, run: paused }] : [];
}

/** Back to a prompt that has been answered. */
export function rewindScript(play: Play, paused: PausedRun): void {
  restore(play, paused);
  conclude(play, paused, perform(play, paused));
}

export function abandonScript(play: Play): void {
  if (play.state.script) fail(play, play.state.script);
}
