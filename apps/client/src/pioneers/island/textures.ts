import { CanvasSource, Texture } from "pixi.js";
import { FONT, type Shape } from "../art/drawing.ts";
import type { Art } from "../art/stamp.ts";

export function fontOf(size: number): string {
  return `${FONT.weight} ${size}px ${FONT.family}`;
}

function paint(brush: CanvasRenderingContext2D, shape: Shape): void {
  switch (shape.kind) {
    case "path": {
      const path = new Path2D(shape.d);
      if (shape.fill) Object.assign(brush, { fillStyle: shape.fill }).fill(path);
      if (shape.stroke)
        Object.assign(brush, { strokeStyle: shape.stroke, lineWidth: shape.width }).stroke(path);
      return;
    }
    case "lettering":
      Object.assign(brush, { fillStyle: shape.fill, font: fontOf(shape.size) }).fillText(shape.text, 0, 0);
      return;
    case "group":
      brush.save();
      brush.translate(shape.x, shape.y);
      brush.rotate((shape.turn * Math.PI) / 180);
      brush.scale(shape.mirrored ? -shape.scale : shape.scale, shape.scale);
      for (const part of shape.shapes) paint(brush, part);
      brush.restore();
  }
}

/** The art at one magnification, painted pixel for pixel when it is first needed. */
export class Textures {
  private readonly painted = new Map<string, Texture>();

  /** `density` is the device's pixels in one of the map's units. */
  constructor(readonly density: number) {}

  of(art: Art, scale: number): Texture {
    const key = `${art.key} ${scale}`;
    const texture = this.painted.get(key) ?? textureOf(art, scale * this.density);
    this.painted.set(key, texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.painted.values()) {
      const canvas = texture.source.resource as HTMLCanvasElement;
      texture.destroy(true);
      // Something in PixiJS keeps the last frame's canvases alive, so their pixels are given up here.
      canvas.width = 0;
    }
  }
}

function textureOf(art: Art, density: number): Texture {
  const half = Math.ceil(art.reach * density) + 1;
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half });
  // This keeps the canvas off the GPU, which would compile shaders for a picture that is painted once.
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) {
    Object.assign(brush, { lineJoin: "round", lineCap: "round", textAlign: "center" });
    brush.setTransform(density, 0, 0, density, half, half);
    for (const shape of art.draw()) paint(brush, shape);
  }
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}
