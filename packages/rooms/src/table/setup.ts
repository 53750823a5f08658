import type { GameKind, Random, Rules, Setup } from "@wardroom/games";
import { z } from "zod";
import type { SetupRequest } from "../hosted-room.ts";
import { MAX_BOX_BYTES, MAX_TURN_SECONDS } from "../protocol/table.ts";
import { parse, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { copyDesign, type TableDesign } from "./design.ts";

const SEEDS = 2 ** 31;

/** The options that every table has. The rest are its game's. */
const tableOptions = z
  .looseObject({
    turnSeconds: z.int().min(0).max(MAX_TURN_SECONDS).default(0),
    design: z.string("A design is named by its id.").default(""),
  })
  .prefault({});

export function splitSetup(
  kind: GameKind,
  asked: SetupRequest,
): { setup: Setup; turnSeconds: number; designId: string } {
  const { turnSeconds, design: designId, ...options } = parse(tableOptions, asked.options);
  return { setup: parse(kind.setup, { seats: asked.seats, options }), turnSeconds, designId };
}

/** With every default filled in, and a seed drawn if the game wants one and none is given. */
export function parseTableSetup(kind: GameKind, asked: SetupRequest, random: Random): Setup {
  const options = parse(tableOptions, asked.options);
  if (kind.seeded) options.seed ??= Math.floor(random() * SEEDS);
  const { setup, turnSeconds, designId } = splitSetup(kind, { seats: asked.seats, options });
  return {
    seats: setup.seats,
    options: { ...setup.options, turnSeconds, ...(designId && { design: designId }) },
  };
}

/** It refuses a design that this many cannot play. */
export function loadRules(kind: GameKind, setup: Setup, design: object | undefined): Rules {
  const obstacle = design && kind.designs?.obstacle(design, setup.seats, setup.options);
  if (obstacle) throw new Refusal("invalid", obstacle);
  return kind.load(setup, design);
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
  const rules = loadRules(kind, setup, chosen.design && (JSON.parse(chosen.design.json) as object));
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
}

/** A table that is being set up again. */
interface Standing {
  seats: number;
  taken: number;
  design: TableDesign | undefined;
}

/** Copies the design that the options name, unless the table has it already. Its seats follow a new design. */
export async function chooseSetup(
  kind: GameKind,
  asked: SetupRequest,
  { designs, random }: Services,
  standing?: Standing,
): Promise<ChosenSetup> {
  const { design: id } = parse(tableOptions, asked.options);
  let design = id === standing?.design?.id ? standing.design : undefined;
  let seats = standing?.seats;
  if (id && !design) {
    if (!kind.designs) throw new Refusal("invalid", `A table of ${kind.name} takes no design.`);
    design = await copyDesign(designs, id, kind.name);
    const wanted = kind.designs.seatsOf(JSON.parse(design.json) as object);
    if (wanted >= (standing?.taken ?? 0)) seats = wanted;
  }
  const chosen = { ...parseTableSetup(kind, { ...asked, seats: asked.seats ?? seats }, random), design };
  // A refusal must come before the room is made.
  if (design && !standing) loadSetup(kind, chosen, 0);
  return chosen;
}
