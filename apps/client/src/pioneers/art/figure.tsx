import type { ReactNode } from "react";
import { type Drawing, FONT, type Shape } from "./drawing.ts";

function elementOf(shape: Shape, key: number): ReactNode {
  switch (shape.kind) {
    case "path":
      return (
        <path
          key={key}
          d={shape.d}
          fill={shape.fill ?? "none"}
          stroke={shape.stroke}
          strokeWidth={shape.width}
        />
      );
    case "lettering":
      return (
        <text
          key={key}
          fill={shape.fill}
          fontSize={shape.size}
          fontFamily={FONT.family}
          fontWeight={FONT.weight}
          textAnchor="middle"
        >
          {shape.text}
        </text>
      );
    case "group": {
      const { x, y, turn, scale, mirrored, shapes } = shape;
      return (
        <g
          key={key}
          transform={`translate(${x} ${y}) rotate(${turn}) scale(${mirrored ? -scale : scale} ${scale})`}
        >
          {shapes.map(elementOf)}
        </g>
      );
    }
  }
}

/** For use inside an `<svg>`. */
export function Figure({ drawing, id }: { drawing: Drawing; id?: string }): ReactNode {
  return (
    <g id={id} strokeLinejoin="round" strokeLinecap="round">
      {drawing.map(elementOf)}
    </g>
  );
}
