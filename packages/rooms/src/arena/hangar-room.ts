import {
  type Catalogue,
  type MatchSetup,
  MAX_WEAPON_SLOTS,
  MOUNTS,
  type Named,
  nth,
  seatOf,
  SEATS_PER_SHIP,
  shipOf,
} from "@wardroom/physics";
import { z } from "zod";
import { HostedRoom, seatRequest, type SetupRequest } from "../hosted-room.ts";
import { ArenaState } from "../protocol/arena.ts";
import type { ArenaOptions, ArenaRequests, Choices } from "../protocol/arena-messages.ts";
import type { User } from "../protocol/room.ts";
import { Refusal } from "../refusal.ts";
import { RoomySerializer } from "../roomy-serializer.ts";
import type { Opening } from "../seated-room.ts";
import { lineUp, TARGET_PLACES } from "./line-up.ts";
import { furnish } from "./mirror.ts";
import {
  type ArenaSetup,
  catalogueOf,
  chooseArenaSetup,
  type Copies,
  noveltiesIn,
  parseArenaSetup,
} from "./options.ts";
import { Swaps } from "./swaps.ts";

export type ArenaOpening = Opening & Pick<ArenaSetup, "copies">;

const shipRequest = z.object({ ship: z.int(), model: z.string() });
const weaponsRequest = z.object({
  ship: z.int(),
  mount: z.enum(MOUNTS),
  weapons: z.array(z.string()).max(MAX_WEAPON_SLOTS, `A turret carries at most ${MAX_WEAPON_SLOTS} weapons.`),
});

function checkKey(key: string, sort: string, items: readonly Named[]): void {
  if (items.some((item) => item.key === key)) return;
  throw new Refusal(
    "invalid",
    `This room has no such ${sort}. It has: ${items.map((item) => item.key).join(", ")}.`,
  );
}

/** An arena between matches: its designs, what each crew picks from them, and who works where. */
export abstract class HangarRoom extends HostedRoom {
  override state = new ArenaState();
  protected override readonly hotseat = false;
  protected override readonly hasCrewVoice = true;
  protected copies: Copies = [];
  private catalogue!: Catalogue;
  private swaps!: Swaps;

  override onCreate(opening: ArenaOpening): void {
    void super.onCreate(opening);
    this.swaps = new Swaps(this.seats, this.state.swaps);
    this.stock(opening.copies);
    this.fitOutFirstShip();
    this.change("pickShip", shipRequest, (user, request) => this.pickShip(user, request));
    this.change("pickWeapons", weaponsRequest, (user, request) => this.pickWeapons(user, request));
    this.change("swap", seatRequest, (user, { seat }) => this.swaps.ask(this.seatOf(user), seat));
  }

  override setSerializer(): void {
    super.setSerializer(
      new RoomySerializer(({ choices, arena, setup, scores }: ArenaState) => [choices, arena, setup, scores]),
    );
  }

  protected get options(): ArenaOptions {
    return JSON.parse(this.state.options) as ArenaOptions;
  }

  /** The next match is played in this same room. */
  protected override get seatsAreFinal(): boolean {
    return false;
  }

  protected override get setupIsFinal(): boolean {
    return this.state.phase === "playing";
  }

  protected override parseSetup(asked: SetupRequest): ArenaSetup {
    return parseArenaSetup(asked, this.copies);
  }

  protected override async setUp(asked: SetupRequest): Promise<void> {
    const seats = this.seats.all.length;
    const chosen = await chooseArenaSetup({ seats, ...asked }, this.services.designs, this.copies);
    if (this.state.round > 0 && chosen.seats !== seats)
      throw new Refusal("forbidden", "The number of ships cannot change once a room has had a match.");
    this.arrange(chosen);
    this.stock(chosen.copies);
  }

  protected override follow(): void {
    this.swaps.follow();
  }

  protected override sideOf(seat: number): number {
    return shipOf(seat);
  }

  protected seatOf({ id }: User): number {
    const [seat] = this.seats.heldBy(id);
    if (seat === undefined) throw new Refusal("forbidden", "Take a seat first.");
    return seat;
  }

  /** People who pick nothing fly the first ship, which suits beginners. Bots draw theirs by lot. */
  protected lineUp(seed: number): MatchSetup {
    const { catalogue } = this;
    const picks = Array.from({ length: this.seats.all.length / SEATS_PER_SHIP }, (_, ship) => {
      const { picked, upper, lower } = nth(this.state.ships, ship);
      const usual = this.crewOf(ship).length > 0 ? nth(catalogue.ships, 0).key : undefined;
      return {
        model: picked || usual,
        weapons: { upper: upper.picked.split(" "), lower: lower.picked.split(" ") },
      };
    });
    return lineUp(catalogue, this.options, picks, seed);
  }

  /** The ids of the people aboard. */
  protected crewOf(ship: number): string[] {
    return this.seats.all.flatMap(({ userId }, seat) => (userId && shipOf(seat) === ship ? userId : []));
  }

  private stock(copies: Copies): void {
    const { state } = this;
    const { arena, practice, fillWithBots, startWhenCrewed } = this.options;
    this.copies = copies;
    this.catalogue = catalogueOf(copies, practice);
    const { ships, weapons, arenas } = this.catalogue;
    const choices: Choices = {
      ships,
      weapons,
      arenas: arenas.map(({ key, name, about }) => ({ key, name, about })),
    };
    const chosen = arenas.find(({ key }) => key === arena);
    state.assign({ fillWithBots, startWhenCrewed, choices: JSON.stringify(choices) });
    state.arena = chosen ? JSON.stringify(chosen) : "";
    furnish(state, this.seats.all.length / SEATS_PER_SHIP + (practice ? TARGET_PLACES.length : 0));
    for (const ship of state.ships) if (!ships.some(({ key }) => key === ship.picked)) ship.picked = "";
  }

  private fitOutFirstShip(): void {
    const { model, weapons } = noveltiesIn(this.copies);
    const ship = nth(this.state.ships, 0);
    ship.picked = model;
    for (const mount of MOUNTS) ship[mount].picked = weapons.slice(0, MAX_WEAPON_SLOTS).join(" ");
  }

  private pickShip(user: User, { ship, model }: ArenaRequests["pickShip"]): void {
    this.checkPicker(user, seatOf(ship, "pilot"), "Its pilot picks the ship.");
    if (model) checkKey(model, "ship", this.catalogue.ships);
    nth(this.state.ships, ship).picked = model;
  }

  private pickWeapons(user: User, { ship, mount, weapons }: ArenaRequests["pickWeapons"]): void {
    this.checkPicker(user, seatOf(ship, mount), "Its gunner picks a turret’s weapons.");
    for (const key of weapons) checkKey(key, "weapon", this.catalogue.weapons);
    nth(this.state.ships, ship)[mount].picked = [...new Set(weapons)].join(" ");
  }

  /** For a seat that no person holds, its crew pick; and for a ship with no people aboard, the host. */
  private checkPicker({ id }: User, seat: number, refusal: string): void {
    const { userId } = this.seats.at(seat);
    const crew = this.crewOf(shipOf(seat));
    const allowed = userId ? userId === id : crew.includes(id) || (crew.length === 0 && id === this.host.id);
    if (!allowed) throw new Refusal("forbidden", refusal);
  }
}
