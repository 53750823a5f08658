import type { SequenceShared } from "@wardroom/games/sequence";
import { prefersStillness } from "../../shell/stillness.ts";
import { CanvasStage, openRenderer } from "../../table/canvas-stage.ts";
import { type Flight, flightBetween } from "./chips.ts";
import { Layout } from "./layout.ts";
import type { Hints } from "./marks.ts";
import { Scene } from "./scene.ts";
import { indexFont } from "./textures.ts";

/** The canvas in `host`. It draws a frame only when the position, the hints or its size change, or a chip moves. */
export class Stage extends CanvasStage {
  private scene: Scene | undefined;
  private showing: { shared: SequenceShared; hints: Hints | undefined; print: string } | undefined;
  private flight: Flight | undefined;
  private stale = true;

  /** The stage frees everything when `leaving` aborts. If that happens while it opens, there is none. */
  static async open(host: HTMLElement, leaving: AbortSignal): Promise<Stage | undefined> {
    const renderer = await openRenderer({ font: indexFont(16), antialias: true }, leaving);
    return renderer && new Stage(renderer, host, leaving);
  }

  /** It compares by content, so a caller may show the same thing as often as it likes. */
  show(shared: SequenceShared, hints: Hints | undefined): void {
    const print = JSON.stringify([shared, hints]);
    const before = this.showing;
    if (print === before?.print) return;
    if (before && before.shared.moves !== shared.moves) {
      this.flight = prefersStillness() ? undefined : flightBetween(before.shared, shared, performance.now());
    }
    this.showing = { shared, hints, print };
    this.stale = true;
    this.requestFrame();
  }

  protected draw(width: number, height: number): void {
    const scene = this.fittedScene(width, height);
    if (!this.showing) return;
    if (this.stale) scene.show(this.showing.shared, this.showing.hints, this.flight);
    this.stale = false;
    if (scene.chips.animate(performance.now())) this.requestFrame();
    else this.flight = undefined;
    this.renderer.render(scene.view);
  }

  protected free(): void {
    this.scene?.destroy();
  }

  private fittedScene(width: number, height: number): Scene {
    if (this.scene?.layout.width !== width || this.scene.layout.height !== height) {
      this.scene?.destroy();
      this.scene = new Scene(new Layout(width, height));
      this.stale = true;
    }
    return this.scene;
  }
}
