import { asString, ScriptFault, show, type SkitError, suggestion, type Value } from "@wardroom/skit";
import type { Piece } from "../box.ts";
import { announce, type Play } from "../play.ts";
import type { Occasion, Run } from "../state.ts";
import type { Placed, Prompt } from "../view.ts";

const MAX_PROMPTS = 20;
const MAX_MESSAGES = 100;
const MAX_MESSAGE_LENGTH = 500;

/** Thrown through the interpreter to stop a script. One is enough, and making each would cost a stack trace. */
export const STOP = new Error("The script has stopped");

/** One running of a script, from its start. Its `events` and `transfers` are the script's own. */
export interface Scene extends Play {
  seat: number;
  occasion: Occasion;
  answers: Run["answers"];
  answered: number;
  /** Why it was stopped. */
  stop: { prompt: Prompt } | { refusal: string } | undefined;
  failure: SkitError | undefined;
  /** The last thing said since the last answer, which makes a prompt's text. */
  said: string | undefined;
  /** Whether it has drawn at random or looked at a secret since the last answer. */
  exposed: boolean;
  /** The piece last taken from stock, which a prompt for a placement offers the places of. */
  taken: (Placed & Pick<Piece, "position">) | undefined;
  /** Whether the card is used up. */
  spent: boolean;
  /** Roads are measured once, when the script stops. */
  built: boolean;
}

export function checkMessages({ events }: Scene): void {
  if (events.length > MAX_MESSAGES)
    throw new ScriptFault(`A function may make at most ${MAX_MESSAGES} messages.`);
}

export function asMessage(value: Value): string {
  const text = show(value);
  if (text.length > MAX_MESSAGE_LENGTH)
    throw new ScriptFault(`A message may have at most ${MAX_MESSAGE_LENGTH} characters.`);
  return text.replace(/\p{Cc}/gu, " ");
}

export function say(scene: Scene, value: Value): void {
  announce(scene, (scene.said = asMessage(value)));
  checkMessages(scene);
}

/** The answer that was given to this prompt before. Without one, the script stops here. */
export function ask(scene: Scene, prompt: Prompt): number | string {
  const answer = scene.answers[scene.answered];
  if (answer !== undefined) {
    scene.answered++;
    scene.said = undefined;
    scene.exposed = false;
    return answer;
  }
  if (scene.answered >= MAX_PROMPTS)
    throw new ScriptFault(`A function may ask at most ${MAX_PROMPTS} questions.`);
  if (prompt.kind !== "text" && prompt.choices.length === 0)
    throw new ScriptFault("This prompt has no legal choice to offer.");
  scene.stop = { prompt };
  throw STOP;
}

export function asOneOf<Word extends string>(value: Value, words: readonly Word[], noun: string): Word {
  const text = asString(value);
  const word = words.find((each) => each === text.toLowerCase());
  if (word) return word;
  const hint = suggestion(text.slice(0, 40), words) || ` Choose from ${words.join(", ")}.`;
  throw new ScriptFault(`"${text.slice(0, 40)}" is no ${noun}.${hint}`);
}
