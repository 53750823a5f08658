import { Container, Sprite, Texture } from "pixi.js";
import { prefersStillness } from "../../shell/stillness.ts";
import { CanvasStage, openRenderer } from "../../table/canvas-stage.ts";
import type { Camera } from "./camera.ts";
import { type Face, fontOf, painted } from "./paint.ts";

const SETTLE_MS = 220;
/** The tiles of one play land one after another. */
const STAGGER_MS = 45;

export interface Piece {
  column: number;
  row: number;
  face: Face;
}

function placeOf({ column, row, face }: Piece): string | undefined {
  return face.kind === "tile" && face.finish !== "ghost" ? `${column} ${row} ${face.letter}` : undefined;
}

/** The board's canvas. It draws a frame only when what it shows changes, or while a tile settles. */
export class Stage extends CanvasStage {
  private readonly view = new Container();
  private readonly textures = new Map<string, Texture>();
  private showing: { pieces: readonly Piece[]; camera: Camera; print: string } | undefined;
  /** When each new tile starts to settle. */
  private readonly landings = new Map<string | undefined, number>();
  /** The side of each texture, in the device's pixels. */
  private paintedSide = 0;

  static async open(host: HTMLElement, leaving: AbortSignal): Promise<Stage | undefined> {
    const renderer = await openRenderer({ font: fontOf(16), antialias: false }, leaving);
    return renderer && new Stage(renderer, host, leaving);
  }

  /** It compares by content, so a caller may show the same thing as often as it likes. */
  show(pieces: readonly Piece[], camera: Camera): void {
    const print = JSON.stringify([pieces, camera]);
    if (print === this.showing?.print) return;
    if (this.showing && !prefersStillness()) {
      const before = new Set(this.showing.pieces.map(placeOf));
      pieces
        .filter(({ face }) => face.kind === "tile" && face.finish !== "played")
        .map(placeOf)
        .filter((place) => !before.has(place))
        .forEach((place, index) => this.landings.set(place, performance.now() + index * STAGGER_MS));
    }
    this.showing = { pieces, camera, print };
    this.requestFrame();
  }

  protected draw(): void {
    if (!this.showing) return;
    const { pieces, camera } = this.showing;
    const side = camera.side * devicePixelRatio;
    const nowMs = performance.now();
    const wholeSide = Math.max(1, Math.round(side));
    const outdated = this.outdatedAt(this.paintedScale(wholeSide));
    for (const [place, startMs] of this.landings)
      if (nowMs > startMs + SETTLE_MS) this.landings.delete(place);

    for (const spare of this.view.children.slice(pieces.length)) spare.destroy();
    pieces.forEach((piece, index) => {
      const sprite = (this.view.children[index] ?? this.view.addChild(new Sprite())) as Sprite;
      const progress = Math.max(0, (nowMs - (this.landings.get(placeOf(piece)) ?? -Infinity)) / SETTLE_MS);
      const height = (1 - Math.min(1, progress)) ** 2;
      const size = wholeSide * (1 + 0.35 * height);
      sprite.texture = this.textureOf(piece.face);
      sprite.setSize(size);
      sprite.alpha = piece.face.kind === "tile" && piece.face.finish === "ghost" ? 0.88 : 1 - height ** 2;
      // On whole pixels, a texture is as sharp as it was painted.
      sprite.x = Math.round(camera.x * devicePixelRatio + (piece.column + 0.5) * side - size / 2);
      sprite.y = Math.round(camera.y * devicePixelRatio + (piece.row + 0.5 - 0.2 * height) * side - size / 2);
    });
    this.renderer.render(this.view);
    for (const texture of outdated) texture.destroy(true);
    if (this.landings.size > 0) this.requestFrame();
  }

  protected free(): void {
    this.view.destroy({ children: true });
    for (const texture of this.textures.values()) texture.destroy(true);
  }

  /** Gives up the textures if it is time to paint them at a new size. */
  private outdatedAt(side: number): Texture[] {
    if (side === this.paintedSide) return [];
    this.paintedSide = side;
    const outdated = [...this.textures.values()];
    this.textures.clear();
    return outdated;
  }

  private textureOf(face: Face): Texture {
    const key = JSON.stringify(face);
    const texture = this.textures.get(key) ?? Texture.from(painted(face, this.paintedSide), true);
    this.textures.set(key, texture);
    return texture;
  }
}
