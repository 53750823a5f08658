import { WebGLRenderer } from "three";
import { preferences } from "../preferences.ts";
import { halfHeightPx } from "./glow.ts";
import { BUDGETS, Governor, type Quality } from "./quality.ts";

const FIGURE_EASING = 0.1;

/** For the overlay. It is one object, which every frame brings up to date. */
export interface FrameFigures {
  /** From one frame to the next, smoothed. */
  frameMs: number;
  drawCalls: number;
  quality: Quality;
}

function openRenderer(): WebGLRenderer {
  try {
    return new WebGLRenderer({ antialias: true });
  } catch (cause) {
    throw new Error("The arena needs WebGL 2. Turn on hardware acceleration, or try another browser.", {
      cause,
    });
  }
}

/** A canvas that fills an element, at the quality that the player chose or the device can keep up. */
export class Easel {
  readonly renderer = openRenderer();
  readonly figures: FrameFigures = { frameMs: 0, drawCalls: 0, quality: "high" };
  private readonly governor = new Governor();
  private readonly resizes = new ResizeObserver(() => this.fit());

  constructor(
    private readonly surface: HTMLElement,
    private readonly onFit: (aspect: number) => void,
  ) {
    surface.append(this.renderer.domElement);
    this.fit();
    this.resizes.observe(surface);
  }

  run(draw: (nowMs: number, elapsedMs: number) => void): void {
    let lastMs: number | undefined;
    this.renderer.setAnimationLoop((nowMs) => {
      const elapsedMs = nowMs - (lastMs ?? nowMs);
      lastMs = nowMs;
      this.pace(elapsedMs);
      draw(nowMs, elapsedMs);
      this.figures.drawCalls = this.renderer.info.render.calls;
    });
  }

  dispose(): void {
    this.resizes.disconnect();
    this.renderer.setAnimationLoop(null);
    this.renderer.dispose();
    // Frees every buffer at once. Browsers allow only a few live contexts.
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private pace(elapsedMs: number): void {
    const { figures, governor } = this;
    const chosen = preferences.value.quality;
    figures.frameMs += (elapsedMs - figures.frameMs) * FIGURE_EASING;
    if (chosen === "automatic") governor.record(elapsedMs);
    const quality = chosen === "automatic" ? governor.quality : chosen;
    if (quality === figures.quality) return;
    figures.quality = quality;
    this.fit();
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.surface;
    if (clientWidth === 0 || clientHeight === 0) return;
    const ratio = Math.min(devicePixelRatio, BUDGETS[this.figures.quality].pixelRatio);
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    halfHeightPx.value = (clientHeight * ratio) / 2;
    this.onFit(clientWidth / clientHeight);
  }
}
