import { randomBytes } from "node:crypto";
import { boardBeforeRound, tilesSchema, words, type WordsBox, type WordsShared } from "@wardroom/games/words";
import { copyDesign, type Designs, type Directory, parse, Refusal } from "@wardroom/rooms";
import {
  type PuzzleAttempt,
  type PuzzleScores,
  type SharedPuzzle,
  TODAY,
  type User,
} from "@wardroom/rooms/protocol";
import { z } from "zod";
import type { PuzzleStore, StoredPuzzle } from "../storage/puzzles.ts";
import { DEFAULT_LIST, type WordLists } from "../word-lists/index.ts";
import type { Setter } from "./setter.ts";

/** The id is all that it takes to open a puzzle. */
const ID_BYTES = 12;
const ID = /^[0-9a-f]+$/;
const UNTITLED = "A single rack";

const puzzleRequest = z
  .strictObject({
    design: z.string("A design is named by its id.").optional(),
    room: z.string("A table is named by its id.").optional(),
  })
  .refine(
    ({ design, room }) => design === undefined || room === undefined,
    "Name a design or a table, not both.",
  )
  .default({});
const attemptRequest = z.strictObject({ tiles: tilesSchema }, "Send the tiles of your play.");

export interface PuzzleParts {
  store: PuzzleStore;
  setter: Setter;
  wordLists: WordLists;
  designs: Designs;
  directory: Directory;
  now: () => Date;
}

type Content = Pick<StoredPuzzle, "position" | "wordsHash">;

/** Puzzles that have a link, and their scores. A `user` is left out for someone who is not signed in. */
export class Puzzles {
  /** So that a crowd at midnight makes one puzzle in this process, not one each. */
  private readonly making = new Map<string, Promise<StoredPuzzle>>();

  constructor(private readonly parts: PuzzleParts) {}

  async show(id: string, user?: User): Promise<SharedPuzzle> {
    return this.shown(await this.find(id), user);
  }

  async scores(id: string, user?: User): Promise<PuzzleScores> {
    return this.parts.store.scores((await this.find(id)).id, user?.id);
  }

  async attempt(id: string, request: unknown, user?: User): Promise<PuzzleAttempt> {
    const { store, setter, wordLists } = this.parts;
    const { tiles } = parse(attemptRequest, request);
    const { id: puzzleId, day, position, wordsHash } = await this.find(id);
    const counts = user !== undefined && (day === null || day === this.today);
    const judged = await setter.judge({ position, tiles, graph: await wordLists.byHash(wordsHash) });
    const counted = counts && (await store.insertAttempt(puzzleId, user.id, { ...judged, counted: true }));
    return { ...judged, counted };
  }

  async share(user: User, request: unknown): Promise<SharedPuzzle> {
    const { design, room } = parse(puzzleRequest, request);
    const puzzle = await (room === undefined ? this.ofDesign(design) : this.ofTable(user, room));
    await this.parts.store.addSharer(puzzle.id, user.id);
    return this.shown(puzzle, user);
  }

  private get today(): string {
    return this.parts.now().toISOString().slice(0, "2026-12-25".length);
  }

  private async find(id: string): Promise<StoredPuzzle> {
    if (id === TODAY) return this.daily(this.today);
    const puzzle = ID.test(id) && (await this.parts.store.find("id", id));
    if (!puzzle) throw new Refusal("not_found", "There is no such puzzle. Check the link.");
    return puzzle;
  }

  /** It owes nothing to the date and does not exist before its day, so nobody can work it out early. */
  private async daily(day: string): Promise<StoredPuzzle> {
    const stored = await this.parts.store.find("day", day);
    if (stored) return stored;
    const made =
      this.making.get(day) ??
      this.make()
        .then((content) => this.keep({ day, title: "Daily puzzle", ...content }))
        .finally(() => this.making.delete(day));
    this.making.set(day, made);
    return made;
  }

  private async ofDesign(id: string | undefined): Promise<StoredPuzzle> {
    const design = id === undefined ? undefined : await copyDesign(this.parts.designs, id, words.name);
    return this.keep({ title: design?.copy.title ?? UNTITLED, ...(await this.make(design?.json)) });
  }

  private async ofTable(user: User, roomId: string): Promise<StoredPuzzle> {
    const { designTitle, wordsHash, ...sight } = await this.parts.directory.lookAt(user, roomId, words.name);
    const [{ kit, options }, shared] = [sight.box as WordsBox, sight.shared as WordsShared | undefined];
    const round = shared?.rounds[0];
    if (options.mode !== "puzzle" || !round)
      throw new Refusal("invalid", "Only a single rack that has been played can be shared as a puzzle.");
    const position = { kit, board: boardBeforeRound(shared, 0), rack: round.rack };
    return this.keep({ roomId, title: designTitle || UNTITLED, position, wordsHash });
  }

  private async make(design?: string): Promise<Content> {
    const { hash, graph } = await this.parts.wordLists.find(DEFAULT_LIST);
    return { position: await this.parts.setter.make({ design, graph }), wordsHash: hash };
  }

  private keep(puzzle: Content & { title: string; day?: string; roomId?: string }): Promise<StoredPuzzle> {
    return this.parts.store.insert({
      id: randomBytes(ID_BYTES).toString("hex"),
      day: null,
      roomId: null,
      ...puzzle,
    });
  }

  private async shown({ id, title, day, position }: StoredPuzzle, user?: User): Promise<SharedPuzzle> {
    const first = user && (await this.parts.store.firstAttempt(id, user.id));
    return { id, title, day, ...position, first: first ?? null };
  }
}
