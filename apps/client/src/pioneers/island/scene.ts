import { Container, Sprite } from "pixi.js";
import type { Stamp } from "../art/stamp.ts";
import { DURATION_MS, type Moment, momentOf, type Motion, motionsBetween } from "./motion.ts";
import { Textures } from "./textures.ts";

/** A sprite for each stamp, in the map's units. */
export class Scene {
  readonly view = new Container();
  private textures = new Textures(1);
  private stamps: readonly Stamp[] = [];
  private readonly motions = new Map<string, Motion & { startMs: number; layer: number }>();

  get moving(): boolean {
    return this.motions.size > 0;
  }

  show(stamps: readonly Stamp[], animated: boolean, nowMs: number): void {
    for (const motion of animated ? motionsBetween(this.stamps, stamps) : []) {
      const layer = motion.from ? this.stamps.indexOf(motion.from) : 0;
      this.motions.set(motion.id, { ...motion, startMs: nowMs, layer });
    }
    this.stamps = stamps;
  }

  /** Sets the sprites as they are at this time, with textures of this density. */
  arrange(nowMs: number, density: number): void {
    const outdated = density === this.textures.density ? undefined : this.textures;
    if (outdated) this.textures = new Textures(density);
    const moments = this.momentsAt(nowMs);
    for (const spare of this.view.children.slice(moments.length)) spare.destroy();
    moments.forEach(({ art, x, y, scale = 1, alpha = 1, width = 1 }, index) => {
      const sprite = (this.view.children[index] ??
        this.view.addChild(new Sprite({ anchor: 0.5, roundPixels: true }))) as Sprite;
      sprite.texture = this.textures.of(art, scale);
      sprite.alpha = alpha;
      sprite.position.set(x, y);
      sprite.scale.set(width / density, 1 / density);
    });
    outdated?.destroy();
  }

  destroy(): void {
    this.view.destroy({ children: true });
    this.textures.destroy();
  }

  private momentsAt(nowMs: number): Moment[] {
    const moments: (Moment | undefined)[] = [...this.stamps];
    for (const [id, motion] of this.motions) {
      const progress = (nowMs - motion.startMs) / DURATION_MS[motion.manner];
      if (progress >= 1) {
        this.motions.delete(id);
        continue;
      }
      const moment = momentOf(motion, progress);
      const index = moments.findIndex((other) => other?.id === id);
      if (index >= 0) moments.splice(index, 1);
      // What slides passes over everything else, and what has gone fades where it lay.
      const layer = index >= 0 ? index : motion.layer;
      moments.splice(motion.manner === "slide" ? moments.length : layer, 0, moment);
    }
    return moments.filter((moment) => moment !== undefined);
  }
}
