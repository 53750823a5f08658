import type { Bridge } from "../bridge.ts";
import { ArenaScene } from "./arena-scene.ts";
import { Easel, type FrameFigures } from "./easel.ts";

/** A match's canvas and its frame loop. */
export class Stage {
  readonly figures: Readonly<FrameFigures>;
  private readonly easel: Easel;
  private readonly scene: ArenaScene;

  constructor(surface: HTMLElement, bridge: Bridge, onFrame: (nowMs: number) => void) {
    const easel = (this.easel = new Easel(surface, (aspect) => bridge.rig.fit(aspect)));
    const scene = (this.scene = new ArenaScene(bridge, easel.lighting));
    this.figures = easel.figures;
    easel.prepare(scene, bridge.rig.camera);
    easel.run((nowMs, elapsedMs) => {
      bridge.frame(nowMs);
      scene.update(elapsedMs);
      onFrame(nowMs);
      easel.paint(scene, bridge.rig.camera);
    });
  }

  dispose(): void {
    this.scene.close();
    this.easel.dispose();
  }
}
