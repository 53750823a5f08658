import type { SequenceShared } from "@wardroom/games/sequence";
import { Container, Graphics, Sprite } from "pixi.js";
import { Chips, type Flight } from "./chips.ts";
import type { Layout } from "./layout.ts";
import { drawMarks, drawWashes, type Hints } from "./marks.ts";
import { boardTexture } from "./textures.ts";

/** Everything that is drawn on a board of one size. */
export class Scene {
  readonly view = new Container();
  readonly chips: Chips;
  private readonly board: Sprite;
  private readonly washes = new Graphics({ blendMode: "multiply" });
  private readonly marks = new Graphics();

  constructor(readonly layout: Layout) {
    this.board = new Sprite(boardTexture(layout));
    this.chips = new Chips(layout);
    this.view.addChild(this.board, this.washes, this.marks, this.chips.view);
  }

  show(shared: SequenceShared, hints: Hints | undefined, flight: Flight | undefined): void {
    drawWashes(this.washes, this.layout, shared, hints);
    drawMarks(this.marks, this.layout, shared, hints);
    this.chips.show(shared, hints, flight);
  }

  destroy(): void {
    this.chips.destroy();
    this.board.destroy({ texture: true, textureSource: true });
    this.view.destroy({ children: true, context: true });
  }
}
