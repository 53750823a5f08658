import type { GameKind, Random, Rules, Setup } from "@wardroom/games";
import { z } from "zod";
import type { SetupRequest } from "../hosted-room.ts";
import { MAX_BOX_BYTES, MAX_TURN_SECONDS } from "../protocol/table.ts";
import { parse, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { copyDesign, type TableDesign } from "./design.ts";
import type { WordList } from "./word-list.ts";

const SEEDS = 2 ** 31;

export function drawSeed(random: Random): number {
  return Math.floor(random() * SEEDS);
}

/** The options that every table has. The rest are its game's. */
const tableOptions = z
  .looseObject({
    turnSeconds: z.int().min(0).max(MAX_TURN_SECONDS).default(0),
    design: z.string("A design is named by its id.").default(""),
  })
  .prefault({});

function splitOptions(asked: unknown): { options: object; turnSeconds: number; designId: string } {
  const { turnSeconds, design: designId, ...options } = parse(tableOptions, asked);
  return { options, turnSeconds, designId };
}

export function splitSetup(
  kind: GameKind,
  asked: SetupRequest,
): { setup: Setup; turnSeconds: number; designId: string } {
  const { options, ...table } = splitOptions(asked.options);
  return { setup: parse(kind.setup, { seats: asked.seats, options }), ...table };
}

/** With every default filled in, and a seed drawn if the game wants one and none is given. */
export function parseTableSetup(kind: GameKind, asked: SetupRequest, random: Random): Setup {
  const options = parse(tableOptions, asked.options);
  if (kind.seeded) options.seed ??= drawSeed(random);
  const { setup, turnSeconds, designId } = splitSetup(kind, { seats: asked.seats, options });
  return {
    seats: setup.seats,
    options: { ...setup.options, turnSeconds, ...(designId && { design: designId }) },
  };
}

/** It refuses a design that this many cannot play. */
export function loadRules(
  kind: GameKind,
  setup: Setup,
  design: object | undefined,
  wordGraph: SharedArrayBuffer | undefined,
): Rules {
  const obstacle = design && kind.designs?.obstacle(design, setup.seats, setup.options);
  if (obstacle) throw new Refusal("invalid", obstacle);
  return kind.load(setup, design, wordGraph);
}

export interface LoadedSetup {
  /** Without the options that every table has. */
  setup: Setup;
  rules: Rules;
  /** 0 at a table without clocks. */
  turnMs: number;
  /** As JSON. */
  box: string;
}

export function loadSetup(kind: GameKind, chosen: ChosenSetup, round: number): LoadedSetup {
  const { setup, turnSeconds, designId } = splitSetup(kind, chosen);
  if (designId !== (chosen.design?.id ?? "")) throw new Error(`The copy of design ${designId} is missing`);
  if (kind.wordListOf && !chosen.words) throw new Error("The word list is missing");
  const design = chosen.design && (JSON.parse(chosen.design.json) as object);
  const rules = loadRules(kind, setup, design, chosen.words?.graph);
  const box = JSON.stringify(rules.box?.(round) ?? {});
  if (Buffer.byteLength(box) > MAX_BOX_BYTES) {
    const most = `${MAX_BOX_BYTES / 1024} kB`;
    throw new Refusal(
      "invalid",
      `A table has room for ${most} of map, names and descriptions. This has more.`,
    );
  }
  return { setup, rules, turnMs: 1000 * turnSeconds, box };
}

export interface ChosenSetup extends Setup {
  design?: TableDesign;
  words?: WordList;
}

/** A table that is being set up again. */
interface Standing extends ChosenSetup {
  taken: number;
}

function wordListOf(kind: GameKind, setup: Setup): string | undefined {
  return kind.wordListOf?.(splitSetup(kind, setup).setup);
}

/** The first of these counts that the game allows with these options. With none, it is left to the game. */
function firstAllowed(kind: GameKind, options: object, counts: readonly number[]): number | undefined {
  return counts.find((seats) => kind.setup.safeParse({ seats, options }).success);
}

/**
 * Copies the design and finds the word list that the options name, unless the table has them already. Seats that are
 * not asked for follow a new design, or else stay as near to what they are as the options allow.
 */
export async function chooseSetup(
  kind: GameKind,
  asked: SetupRequest,
  { designs, wordLists, random }: Services,
  standing?: Standing,
): Promise<ChosenSetup> {
  const { designId: id, options } = splitOptions(asked.options);
  let design = id === standing?.design?.id ? standing.design : undefined;
  const counts = [...Array(standing?.seats ?? 0).keys()].map((seat) => seat + 1).reverse();
  if (id && !design) {
    if (!kind.designs) throw new Refusal("invalid", `A table of ${kind.name} takes no design.`);
    design = await copyDesign(designs, id, kind.name);
    const wanted = kind.designs.seatsOf(JSON.parse(design.json) as object);
    if (wanted >= (standing?.taken ?? 0)) counts.unshift(wanted);
  }
  const seats = asked.seats ?? firstAllowed(kind, options, counts);
  const chosen: ChosenSetup = { ...parseTableSetup(kind, { ...asked, seats }, random), design };

  const list = wordListOf(kind, chosen);
  if (standing && list === wordListOf(kind, standing)) chosen.words = standing.words;
  else if (list !== undefined) chosen.words = await wordLists.find(list);
  // A refusal must come before the room is made.
  if (design && !standing) loadSetup(kind, chosen, 0);
  return chosen;
}
