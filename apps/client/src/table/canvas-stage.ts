// The page's security policy forbids the code that PixiJS would otherwise generate.
import "pixi.js/unsafe-eval";
import { Ticker, WebGLRenderer } from "pixi.js";

const SHARPEN_AFTER_MS = 120;

/** Waits for the font that the board is lettered in. If `leaving` aborts meanwhile, there is no renderer. */
export async function openRenderer(
  { font, antialias }: { font: string; antialias: boolean },
  leaving: AbortSignal,
): Promise<WebGLRenderer | undefined> {
  // Should the font not arrive, the fallback will do. Accented letters are in a file of their own.
  await document.fonts.load(font, "Aé").catch(() => undefined);
  const renderer = new WebGLRenderer();
  // Input and accessibility are the work of the buttons over the canvas.
  await renderer.init({ antialias, backgroundAlpha: 0, skipExtensionImports: true, width: 1, height: 1 });
  // PixiJS would wake at every frame to look for unused textures, and a scene frees its own.
  Ticker.system.stop();
  // Without a GPU every texture of a batch is tried for every pixel, and the usual 32 double a frame's cost.
  renderer.limits.maxBatchableTextures = 4;
  if (!leaving.aborted) return renderer;
  renderer.destroy();
  return undefined;
}

/** A board's canvas in `host`. It draws when it is asked to or resized, and frees everything when `leaving` aborts. */
export abstract class CanvasStage {
  private frame: number | undefined;
  private scale: { painted: number; wanted: number } | undefined;
  private sharpening: number | undefined;

  protected constructor(
    protected readonly renderer: WebGLRenderer,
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
      clearTimeout(this.sharpening);
      if (this.frame !== undefined) cancelAnimationFrame(this.frame);
      this.free();
      renderer.destroy({ removeView: true });
    });
  }

  /** The canvas already has this size, in the device's pixels. */
  protected abstract draw(width: number, height: number): void;
  protected abstract free(): void;

  protected requestFrame(): void {
    if (this.leaving.aborted) return;
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      const width = Math.round(this.host.clientWidth * devicePixelRatio);
      const height = Math.round(this.host.clientHeight * devicePixelRatio);
      if (width === 0 || height === 0) return;
      if (width !== this.renderer.width || height !== this.renderer.height)
        this.renderer.resize(width, height);
      this.draw(width, height);
    });
  }

  /** The scale to paint textures at. While a zoom goes on they are stretched, and are painted afresh once it rests. */
  protected paintedScale(wanted: number): number {
    this.scale ??= { painted: wanted, wanted };
    if (wanted !== this.scale.wanted) {
      this.scale.wanted = wanted;
      clearTimeout(this.sharpening);
      this.sharpening = window.setTimeout(() => {
        this.scale = undefined;
        this.requestFrame();
      }, SHARPEN_AFTER_MS);
    }
    return this.scale.painted;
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
}
