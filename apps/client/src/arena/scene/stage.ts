import { WebGLRenderer } from "three";
import type { Bridge } from "../bridge.ts";
import { ArenaScene } from "./arena-scene.ts";
import { halfHeightPx } from "./glow.ts";

const MAX_PIXEL_RATIO = 2;

/** The canvas and its frame loop. The constructor throws if the browser has no WebGL. */
export class Stage {
  private readonly renderer = new WebGLRenderer({ antialias: true });
  private readonly resizes = new ResizeObserver(() => this.fit());

  constructor(
    private readonly surface: HTMLElement,
    private readonly bridge: Bridge,
    onFrame: () => void,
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
      onFrame();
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
