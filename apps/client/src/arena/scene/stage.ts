import { WebGLRenderer } from "three";
import type { Bridge } from "../bridge.ts";
import { ArenaScene } from "./arena-scene.ts";
import { halfHeightPx } from "./glow.ts";

const MAX_PIXEL_RATIO = 2;

function openRenderer(): WebGLRenderer {
  try {
    return new WebGLRenderer({ antialias: true });
  } catch (cause) {
    throw new Error("The arena needs WebGL 2. Turn on hardware acceleration, or try another browser.", {
      cause,
    });
  }
}

/** The canvas and its frame loop. */
export class Stage {
  private readonly renderer = openRenderer();
  private readonly resizes = new ResizeObserver(() => this.fit());

  constructor(
    private readonly surface: HTMLElement,
    private readonly bridge: Bridge,
    onFrame: (nowMs: number) => void,
  ) {
    const scene = new ArenaScene(bridge);
    surface.append(this.renderer.domElement);
    this.fit();
    this.resizes.observe(surface);
    let lastMs: number | undefined;
    this.renderer.setAnimationLoop((nowMs) => {
      bridge.frame(nowMs);
      scene.update(nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
      onFrame(nowMs);
      this.renderer.render(scene, bridge.rig.camera);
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

  private fit(): void {
    const { clientWidth, clientHeight } = this.surface;
    if (clientWidth === 0 || clientHeight === 0) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    this.renderer.setPixelRatio(ratio);
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.bridge.rig.fit(clientWidth / clientHeight);
    halfHeightPx.value = (clientHeight * ratio) / 2;
  }
}
