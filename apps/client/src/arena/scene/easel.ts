import type { Camera, Scene } from "three";
import { prefersStillness } from "../../shell/stillness.ts";
import { preferences } from "../preferences.ts";
import { Lighting } from "./lighting.ts";
import { BUDGETS, Governor, type Quality } from "./quality.ts";
import { drawsInSoftware, openRenderer } from "./renderer.ts";

const FIGURE_EASING = 0.1;

/** For the overlay. It is one object, which every frame brings up to date. */
export interface FrameFigures {
  /** From one frame to the next, smoothed. */
  frameMs: number;
  drawCalls: number;
  quality: Quality;
}

/** A canvas that fills an element, at the quality that the player chose or the device can keep up. */
export class Easel {
  readonly lighting = new Lighting(prefersStillness());
  readonly figures: FrameFigures = { frameMs: 0, drawCalls: 0, quality: "high" };
  private readonly renderer = openRenderer();
  private readonly governor = new Governor(drawsInSoftware() ? "low" : "high");
  /** A new size wipes the canvas, so it waits for the start of a frame. */
  private readonly resizes = new ResizeObserver(() => (this.fitted = false));
  private fitted = false;
  private painted = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly onFit: (aspect: number) => void,
  ) {
    surface.append(this.canvas);
    this.resizes.observe(surface);
    this.pace(0);
    this.canvas.addEventListener("webglcontextrestored", () => (this.fitted = false));
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  /** Starts to compile the shaders of hidden things too, so that the first hit on a shield does not stall a frame. */
  prepare(scene: Scene, camera: Camera): void {
    this.fit();
    this.renderer.compile(scene, camera);
  }

  run(draw: (nowMs: number, elapsedMs: number) => void): void {
    let lastMs: number | undefined;
    this.renderer.setAnimationLoop((nowMs) => {
      const elapsedMs = nowMs - (lastMs ?? nowMs);
      lastMs = nowMs;
      this.pace(elapsedMs);
      if (!this.fitted) this.fit();
      this.painted = false;
      draw(nowMs, elapsedMs);
    });
  }

  paint(scene: Scene, camera: Camera): void {
    this.renderer.render(scene, camera);
    this.figures.drawCalls = this.renderer.info.render.calls;
    this.painted = true;
  }

  dispose(): void {
    this.resizes.disconnect();
    this.renderer.setAnimationLoop(null);
    this.lighting.dispose();
    this.renderer.dispose();
    // Frees every buffer at once. Browsers allow only a few live contexts.
    this.renderer.forceContextLoss();
    this.canvas.remove();
  }

  private pace(elapsedMs: number): void {
    const { figures, governor } = this;
    const chosen = preferences.value.quality;
    figures.frameMs += (elapsedMs - figures.frameMs) * FIGURE_EASING;
    if (chosen === "automatic" && this.painted) governor.record(elapsedMs);
    const quality = chosen === "automatic" ? governor.quality : chosen;
    if (quality === figures.quality) return;
    figures.quality = quality;
    this.fitted = false;
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.surface;
    if (clientWidth === 0 || clientHeight === 0) return;
    const budget = BUDGETS[this.figures.quality];
    const ratio = Math.min(devicePixelRatio, budget.pixelRatio);
    this.fitted = true;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    this.lighting.fit(budget, clientHeight * ratio);
    this.onFit(clientWidth / clientHeight);
  }
}
