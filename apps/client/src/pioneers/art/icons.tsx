import "./art.css";
import type { CardLook, PieceLook, Resource } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { CARD_ART } from "./card-art.ts";
import { cardDrawing, type Face } from "./cards.ts";
import { type Drawing, type Pose, posed } from "./drawing.ts";
import { Figure } from "./figure.tsx";
import { GOODS } from "./goods.ts";
import { liveryOf } from "./liveries.ts";
import { pieceDrawing, ROBBER } from "./pieces.ts";

/** Small pieces are enlarged to fill an icon. */
const PIECE_POSES: Partial<Record<PieceLook, Pose>> = {
  road: { scale: 1.2 },
  highway: { scale: 1.15 },
  bridge: { scale: 1.1 },
  wall: { scale: 1.1 },
  house: { x: -2, y: 4, scale: 1.25 },
};

function Icon({ drawing, viewBox = "-50 -50 100 100" }: { drawing: Drawing; viewBox?: string }): ReactNode {
  return (
    <svg className="pioneers-art" viewBox={viewBox} aria-hidden>
      <Figure drawing={drawing} />
    </svg>
  );
}

export function ResourceIcon({ resource }: { resource: Resource }): ReactNode {
  return <Icon drawing={GOODS[resource]} />;
}

export function ResourceCard({ resource }: { resource: Face }): ReactNode {
  return <Icon drawing={cardDrawing(resource)} viewBox="-50 -70 100 140" />;
}

export function PieceIcon({ look, seat }: { look: PieceLook; seat: number }): ReactNode {
  const pose = PIECE_POSES[look] ?? { y: 7, scale: 1.08 };
  return <Icon drawing={[posed(pieceDrawing(look, liveryOf(seat), -38), pose)]} />;
}

export function CardArt({ look }: { look: CardLook }): ReactNode {
  return <Icon drawing={CARD_ART[look]} />;
}

export function RobberIcon(): ReactNode {
  return <Icon drawing={[posed(ROBBER, { x: -4, y: 2, scale: 0.98 })]} />;
}
