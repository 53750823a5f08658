// The page's security policy forbids the code that PixiJS would otherwise generate.
import "pixi.js/unsafe-eval";
import type { SequenceShared } from "@wardroom/games/sequence";
import { Ticker, WebGLRenderer } from "pixi.js";
import { type Flight, flightBetween } from "./chips.ts";
import { Layout } from "./layout.ts";
import type { Hints } from "./marks.ts";
import { Scene } from "./scene.ts";
import { indexFont } from "./textures.ts";

/** The canvas in `host`. It draws a frame only when the position, the hints or its size change, or a chip moves. */
export class Stage {
  private scene: Scene | undefined;
  private showing: { shared: SequenceShared; hints: Hints | undefined; print: string } | undefined;
  private flight: Flight | undefined;
  private stale = true;
  private frame: number | undefined;

  /** The stage frees everything when `leaving` aborts. If that happens while it opens, there is none. */
  static async open(host: HTMLElement, leaving: AbortSignal): Promise<Stage | undefined> {
    // Should the font not arrive, the fallback will do.
    await document.fonts.load(indexFont(16)).catch(() => undefined);
    const renderer = new WebGLRenderer();
    // Input and accessibility are the work of the buttons over the canvas.
    await renderer.init({
      antialias: true,
      backgroundAlpha: 0,
      skipExtensionImports: true,
      width: 1,
      height: 1,
    });
    // PixiJS would wake at every frame to look for unused textures, and the scene frees its own.
    Ticker.system.stop();
    if (!leaving.aborted) return new Stage(renderer, host, leaving);
    renderer.destroy();
    return undefined;
  }

  private constructor(
    private readonly renderer: WebGLRenderer,
    private readonly host: HTMLElement,
    private readonly leaving: AbortSignal,
  ) {
    host.append(renderer.canvas);
    const sizes = new ResizeObserver(() => this.requestFrame());
    sizes.observe(host);
    this.watchPixelRatio();
    renderer.canvas.addEventListener("webglcontextrestored", () => this.requestFrame(), { signal: leaving });
    leaving.addEventListener("abort", () => {
      sizes.disconnect();
      if (this.frame !== undefined) cancelAnimationFrame(this.frame);
      this.scene?.destroy();
      renderer.destroy({ removeView: true });
    });
  }

  /** It compares by content, so a caller may show the same thing as often as it likes. */
  show(shared: SequenceShared, hints: Hints | undefined): void {
    const print = JSON.stringify([shared, hints]);
    const before = this.showing;
    if (print === before?.print) return;
    if (before && before.shared.moves !== shared.moves) {
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.flight = still ? undefined : flightBetween(before.shared, shared, performance.now());
    }
    this.showing = { shared, hints, print };
    this.stale = true;
    this.requestFrame();
  }

  /** A move to another screen changes the ratio without changing the size. */
  private watchPixelRatio(): void {
    const changed = (): void => {
      this.requestFrame();
      this.watchPixelRatio();
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", changed, { once: true, signal: this.leaving });
  }

  private requestFrame(): void {
    if (!this.leaving.aborted) this.frame ??= requestAnimationFrame(() => this.draw());
  }

  private fittedScene(): Scene | undefined {
    const width = Math.round(this.host.clientWidth * devicePixelRatio);
    const height = Math.round(this.host.clientHeight * devicePixelRatio);
    if (width === 0 || height === 0) return undefined;
    if (this.scene?.layout.width !== width || this.scene.layout.height !== height) {
      this.scene?.destroy();
      this.renderer.resize(width, height);
      this.scene = new Scene(new Layout(width, height));
      this.stale = true;
    }
    return this.scene;
  }

  private draw(): void {
    this.frame = undefined;
    const scene = this.fittedScene();
    if (!scene || !this.showing) return;
    if (this.stale) scene.show(this.showing.shared, this.showing.hints, this.flight);
    this.stale = false;
    if (scene.chips.animate(performance.now())) this.requestFrame();
    else this.flight = undefined;
    this.renderer.render(scene.view);
  }
}
