import { prefersStillness } from "../../shell/stillness.ts";
import { CanvasStage, openRenderer } from "../../table/canvas-stage.ts";
import type { Stamp } from "../art/stamp.ts";
import type { Camera } from "./camera.ts";
import { Scene } from "./scene.ts";
import { fontOf } from "./textures.ts";

/** The island's canvas. It draws a frame only when what it shows changes or moves. */
export class Stage extends CanvasStage {
  private readonly scene = new Scene();
  private showing: { camera: Camera; print: string } | undefined;

  static async open(host: HTMLElement, leaving: AbortSignal): Promise<Stage | undefined> {
    // Every edge is a texture's, and smooth already.
    const renderer = await openRenderer({ font: fontOf(16), antialias: false }, leaving);
    return renderer && new Stage(renderer, host, leaving);
  }

  /** It compares by content, so a caller may show the same thing as often as it likes. */
  show(stamps: readonly Stamp[], camera: Camera): void {
    const print = JSON.stringify([stamps, camera]);
    if (print === this.showing?.print) return;
    this.scene.show(stamps, this.showing !== undefined && !prefersStillness(), performance.now());
    this.showing = { camera, print };
    this.requestFrame();
  }

  protected draw(width: number, height: number): void {
    if (!this.showing) return;
    const { x, y, zoom } = this.showing.camera;
    const density = zoom * devicePixelRatio;
    this.scene.arrange(performance.now(), this.paintedScale(density));
    this.scene.view.scale.set(density);
    this.scene.view.position.set(width / 2 - x * density, height / 2 - y * density);
    this.renderer.render(this.scene.view);
    if (this.scene.moving) this.requestFrame();
  }

  protected free(): void {
    this.scene.destroy();
  }
}
