import { PerspectiveCamera, Raycaster, Scene, Vector2 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { preferences } from "../../preferences.ts";
import { Easel } from "../easel.ts";
import type { Lighting } from "../lighting.ts";
import { release } from "../release.ts";
import { Sky } from "../world/sky.ts";
import { ArenaExhibit } from "./arena-exhibit.ts";
import type { Exhibit, Subject } from "./exhibit.ts";
import { ShipExhibit } from "./ship-exhibit.ts";
import { WeaponExhibit } from "./weapon-exhibit.ts";

const FIELD_OF_VIEW_DEG = 36;
const FAR_M = 5000;
/** The sky is nearer than this would put the far side of an arena. */
const FURTHEST_M = 3000;
const USUAL_SKY = "#4a5fb0";
/** A pointer that travels further than this while it is down is dragging. */
const CLICK_PX = 5;

function exhibitOf(subject: Subject, lighting: Lighting): Exhibit {
  if ("arena" in subject) return new ArenaExhibit(subject, lighting);
  return subject.weapon
    ? new WeaponExhibit(subject, subject.weapon, lighting)
    : new ShipExhibit(subject, lighting);
}

/** A canvas that shows one subject. It draws only while it is on screen and something changes. */
export class Showroom {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, 1, FAR_M);
  private readonly easel: Easel;
  private readonly sky: Sky;
  private readonly orbit: OrbitControls;
  private readonly sightings: IntersectionObserver;
  private readonly stopHearing: () => void;
  private exhibit: Exhibit | undefined;
  /** It is built in the next frame, so a slider that changes it many times in one costs no more. */
  private waiting: Subject | undefined;
  private shownJson = "";
  private framedM = 1;
  private onScreen = true;
  private stale = true;

  constructor(surface: HTMLElement, onPick: (obstacle: number | undefined) => void) {
    this.easel = new Easel(surface, (aspect) => this.fit(aspect));
    this.sky = new Sky(this.easel.lighting);
    this.sky.planet.visible = false;
    this.scene.add(this.sky);
    this.orbit = new OrbitControls(this.camera, this.easel.canvas);
    this.orbit.enablePan = false;
    this.orbit.addEventListener("change", () => (this.stale = true));
    this.stopHearing = preferences.subscribe(() => (this.stale = true));
    this.sightings = new IntersectionObserver(
      (seen) => (this.onScreen = seen.at(-1)?.isIntersecting ?? true),
    );
    this.sightings.observe(surface);
    this.listenForPicks(onPick);
    this.easel.run((nowMs, elapsedMs) => this.draw(nowMs, elapsedMs));
  }

  show(subject: Subject): void {
    const json = JSON.stringify(subject);
    if (json !== this.shownJson) this.waiting = subject;
    this.shownJson = json;
  }

  dispose(): void {
    this.stopHearing();
    this.sightings.disconnect();
    this.orbit.dispose();
    release(this.scene);
    this.easel.dispose();
  }

  private draw(nowMs: number, elapsedMs: number): void {
    if (!this.onScreen) return;
    const last = this.exhibit;
    if (this.waiting) this.build(this.waiting);
    const { exhibit } = this;
    if (!exhibit || !(this.stale || exhibit.moves)) return;
    if (exhibit.moves) exhibit.update?.(nowMs, elapsedMs);
    this.sky.surround(this.camera.position);
    this.easel.paint(this.scene, this.camera);
    this.stale = false;
    // Only now, so that the shaders which both use are not compiled again.
    if (last && last !== exhibit) release(last);
  }

  private build(subject: Subject): void {
    const { lighting, canvas } = this.easel;
    const exhibit = exhibitOf(subject, lighting);
    const { from, zooms } = exhibit.vantage;
    lighting.tint("arena" in subject ? subject.arena.sky : USUAL_SKY);
    if (exhibit.vantage !== this.exhibit?.vantage) {
      this.orbit.target.copy(exhibit.centre);
      this.camera.position.copy(from).setLength(this.framedM).add(exhibit.centre);
    }
    this.orbit.enableZoom = zooms;
    // Where there is nothing to zoom, a finger can still scroll the page.
    canvas.style.touchAction = zooms ? "none" : "pan-y";
    this.exhibit?.removeFromParent();
    this.scene.add((this.exhibit = exhibit));
    this.waiting = undefined;
    this.fit(this.camera.aspect);
  }

  /** Stands back far enough to see the exhibit, keeping the angle and the zoom that the player chose. */
  private fit(aspect: number): void {
    const { camera, orbit, exhibit } = this;
    const halfViewRad = Math.atan(Math.min(1, aspect) * Math.tan((FIELD_OF_VIEW_DEG * Math.PI) / 360));
    const framedM = Math.min(FURTHEST_M, (1.05 * (exhibit?.radiusM ?? 1)) / Math.sin(halfViewRad));
    camera.position
      .sub(orbit.target)
      .multiplyScalar(framedM / this.framedM)
      .add(orbit.target);
    camera.aspect = aspect;
    camera.near = framedM / 40;
    camera.updateProjectionMatrix();
    orbit.minDistance = 0.15 * framedM;
    orbit.maxDistance = 1.3 * framedM;
    orbit.update();
    this.framedM = framedM;
    this.stale = true;
  }

  private listenForPicks(onPick: (obstacle: number | undefined) => void): void {
    const { canvas } = this.easel;
    const down = new Vector2();
    canvas.addEventListener("pointerdown", ({ clientX, clientY }) => down.set(clientX, clientY));
    canvas.addEventListener("click", ({ clientX, clientY }) => {
      if (!this.exhibit?.pick || Math.hypot(clientX - down.x, clientY - down.y) > CLICK_PX) return;
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const ray = new Raycaster();
      ray.setFromCamera(
        new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
        this.camera,
      );
      onPick(this.exhibit.pick(ray));
    });
  }
}
