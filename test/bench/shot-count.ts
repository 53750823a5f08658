import { Ballistics, newPose, PoseLog, shipOf, Space, stationOf } from "@wardroom/physics";
import { readPose } from "@wardroom/rooms/protocol";
import { RingReader } from "../../apps/client/src/arena/net/ring-reader.ts";

/** Counts what the server really fired, from the patches. A bolt's life is traced as the server traces it. */
export class ShotCount {
  fired = { bolt: 0, beam: 0, pulse: 0, missile: 0 };
  boltMs = 0;
  patches = 0;

  constructor({ state, clock, onStateChange }, setup) {
    this.clock = clock;
    this.fromMs = clock.lastServerTime();
    const history = new PoseLog();
    const ballistics = new Ballistics(setup, new Space(setup).field, history, state.ships);
    const shots = new RingReader(state.shots, state.shotCount);
    const flying = new Set();
    onStateChange(() => {
      this.patches++;
      const nowMs = clock.lastServerTime();
      const poses = state.ships.map((ship) => readPose(ship, newPose()));
      history.record(nowMs, poses);
      shots.readUpTo(state.shotCount, ({ seat, weapon, firedAtMs, yaw, pitch }) => {
        const { kind } = setup.weapons[weapon];
        this.fired[kind]++;
        if (kind !== "bolt") return;
        const shot = { ship: shipOf(seat), mount: stationOf(seat), weapon, firedAtMs, yaw, pitch };
        const bolt = Object.assign(ballistics.launch(shot, setup.weapons[weapon]), { heardAtMs: nowMs });
        this.boltMs += Math.max(0, bolt.endsAtMs - nowMs);
        flying.add(bolt);
      });
      for (const bolt of flying) {
        const plannedMs = Math.max(bolt.endsAtMs, bolt.heardAtMs);
        if (!ballistics.sweep(bolt, nowMs)) continue;
        this.boltMs -= plannedMs - Math.max(bolt.endsAtMs, bolt.heardAtMs);
        flying.delete(bolt);
      }
    });
  }

  rates() {
    const matchMs = this.clock.lastServerTime() - this.fromMs;
    return {
      lasersPerSecond: (1000 * this.fired.beam) / matchMs,
      patchHz: (1000 * this.patches) / matchMs,
      liveBolts: this.boltMs / matchMs,
      pulsesPerMinute: (60_000 * this.fired.pulse) / matchMs,
      missilesPerMinute: (60_000 * this.fired.missile) / matchMs,
    };
  }
}
