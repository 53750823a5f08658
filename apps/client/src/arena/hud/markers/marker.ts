import type { Spot } from "./viewfinder.ts";

const DEGREES_PER_RAD = 180 / Math.PI;
const FADING = { opacity: [1, 1, 0] };

/** An element that the style sheet draws from a few whole numbers. It is written to only when one changes. */
export class Marker {
  readonly element = document.createElement("div");
  private readonly numbers = new Map<string, number>();
  private said = "";

  constructor(parent: Element, className: string) {
    this.element.className = className;
    parent.append(this.element);
  }

  add(className: string): Marker {
    return new Marker(this.element, className);
  }

  set(property: `--${string}`, value: number): void {
    const whole = Math.round(value);
    if (this.numbers.get(property) === whole) return;
    this.numbers.set(property, whole);
    this.element.style.setProperty(property, String(whole));
  }

  flag(className: string, on: boolean): void {
    this.element.classList.toggle(className, on);
  }

  say(text: string): void {
    if (text !== this.said) this.element.textContent = this.said = text;
  }

  show(shown: boolean): void {
    this.element.toggleAttribute("hidden", !shown);
  }

  /** Off the screen, it rides the rim. */
  place(spot: Readonly<Spot> | false): void {
    this.show(spot !== false);
    if (!spot) return;
    this.set("--x", spot.x);
    this.set("--y", spot.y);
    this.flag("off-screen", !spot.onScreen);
    if (!spot.onScreen) this.turnTo(spot);
  }

  placeIfSeen(spot: Readonly<Spot> | false): void {
    this.place(spot && spot.onScreen && spot);
  }

  turnTo({ x, y }: Readonly<Spot>): void {
    this.set("--degrees", Math.atan2(y, x) * DEGREES_PER_RAD);
  }

  flash(forMs: number): void {
    this.element.animate(FADING, forMs);
  }
}
