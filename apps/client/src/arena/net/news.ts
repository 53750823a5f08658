import { nth } from "@wardroom/physics";
import { type ArenaState, type HitState, NO_SHIP } from "@wardroom/rooms/protocol";
import { RingReader } from "./ring-reader.ts";

export interface NewsListener {
  onHit?(hit: Readonly<HitState>): void;
  /** Its hull fell, by gunfire, a collision or the bound. */
  onHarm?(ship: number, points: number): void;
  /** The state says what destroyed it. */
  onLoss?(ship: number): void;
  /** `pickup` is its place in the state's list. */
  onPickup?(pickup: number, ship: number): void;
}

/** What the server has confirmed, told once to the picture, the sound and the HUD as each patch arrives. */
export class News {
  readonly listeners = new Set<NewsListener>();
  private readonly hits: RingReader<HitState>;
  private readonly hulls: number[];
  private readonly present: boolean[];

  constructor(private readonly state: ArenaState) {
    this.hits = new RingReader(state.hits, state.hitCount);
    this.hulls = Array.from(state.ships, ({ hull }) => hull);
    this.present = Array.from(state.pickups, ({ present }) => present);
  }

  read(): void {
    const { state, hulls, present } = this;
    this.hits.readUpTo(state.hitCount, (hit) => this.tell((listener) => listener.onHit?.(hit)));
    state.ships.forEach(({ hull }, ship) => {
      const lost = nth(hulls, ship) - hull;
      hulls[ship] = hull;
      if (lost > 0) this.tell((listener) => listener.onHarm?.(ship, lost));
      if (lost > 0 && hull === 0) this.tell((listener) => listener.onLoss?.(ship));
    });
    state.pickups.forEach((pickup, index) => {
      const taken = present[index] && !pickup.present && pickup.takenBy !== NO_SHIP;
      present[index] = pickup.present;
      if (taken) this.tell((listener) => listener.onPickup?.(index, pickup.takenBy));
    });
  }

  private tell(say: (listener: NewsListener) => void): void {
    this.listeners.forEach(say);
  }
}
