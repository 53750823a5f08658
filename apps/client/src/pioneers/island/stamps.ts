import { at, type Piece, type PioneersShared, type Placed, type Spot } from "@wardroom/games/pioneers";
import type { Chart } from "../art/chart.ts";
import { liveryOf } from "../art/liveries.ts";
import {
  BLOCKED,
  BUILDING_GLOW,
  called,
  CORNER_GLOW,
  edgeGlow,
  HEX_GLOW,
  LIT,
  roadGlow,
  STRUCK_OUT,
} from "../art/marks.ts";
import { pieceDrawing } from "../art/pieces.ts";
import { type Art, onMap, type Stamp } from "../art/stamp.ts";
import { MAX_TOKEN_SCALE, TOKEN_RADIUS } from "../art/token.ts";
import { keyOf, placeOf, type Target } from "./targets.ts";

const GHOST_ALPHA = 0.85;
const READABLE_TOKEN_PX = 26;

export interface Sight extends Pick<PioneersShared, "tiles" | "spots" | "robber"> {
  targets: readonly Target[];
  /** The target that is pointed at or selected. */
  ghost: Target | undefined;
  /** The hexes that a roll has just called. */
  lit: readonly number[];
  tokenScale: number;
}

/** Tokens grow as the map shrinks, in steps, so that a zoom seldom needs new textures. */
export function tokenScaleAt(zoom: number): number {
  const wanted = READABLE_TOKEN_PX / (2 * TOKEN_RADIUS * zoom);
  return Math.min(MAX_TOKEN_SCALE, Math.max(1, Math.round(wanted * 10) / 10));
}

/** What stands on a spot grows too, but less, or it would cover the tokens. */
function pieceScaleOf({ tokenScale }: Sight): number {
  return 1 + (tokenScale - 1) * 0.7;
}

/** In degrees, from -90 to 90. A corner has none. */
function slopeOf({ geometry: { spots } }: Chart, spot: number): number {
  const { position, corners, x, y } = at(spots, spot);
  if (position === "vertex") return 0;
  const end = at(spots, at(corners, 0));
  return Math.round((Math.atan((end.y - y) / (end.x - x)) * 180) / Math.PI);
}

function pieceStamp(chart: Chart, pieces: readonly Piece[], spot: number, { seat, piece }: Placed): Stamp {
  const { look } = at(pieces, piece);
  const turn = slopeOf(chart, spot);
  return {
    id: `piece-${spot}-${seat}-${piece}`,
    art: { key: `${look}-${seat}-${turn}`, reach: 56, draw: () => pieceDrawing(look, liveryOf(seat), turn) },
    ...onMap(at(chart.geometry.spots, spot)),
    manner: "drop",
  };
}

function glowOf(chart: Chart, target: Target, { spots, ghost }: Sight): Art {
  if (target.kind === "hex") return target === ghost ? LIT : HEX_GLOW;
  const wide = target === ghost || spots[target.id];
  if (at(chart.geometry.spots, target.id).position === "vertex") return wide ? BUILDING_GLOW : CORNER_GLOW;
  return (wide ? roadGlow : edgeGlow)(slopeOf(chart, target.id));
}

/** Roads lie under the tokens and the buildings. A piece gives way to the ghost of the one that would replace it. */
function builtOn(position: Spot["position"], chart: Chart, pieces: readonly Piece[], sight: Sight): Stamp[] {
  const { spots, ghost } = sight;
  const replaced = ghost?.piece === undefined ? undefined : ghost.id;
  return spots.flatMap((placed, spot) =>
    placed && at(chart.geometry.spots, spot).position === position
      ? [
          {
            ...pieceStamp(chart, pieces, spot, placed),
            scale: pieceScaleOf(sight),
            alpha: spot === replaced ? 0 : 1,
          },
        ]
      : [],
  );
}

function ghostOf(
  chart: Chart,
  pieces: readonly Piece[],
  { id, seat, piece, robber }: Target,
  scale: number,
): Stamp[] {
  const stamps =
    piece === undefined ? chart.robber(robber ? id : null) : [pieceStamp(chart, pieces, id, { seat, piece })];
  return stamps.map((stamp) => ({ scale, ...stamp, id: "ghost", alpha: GHOST_ALPHA, manner: undefined }));
}

/** The token that a roll has called stands out, unless the robber strikes it out. */
function callOf(chart: Chart, hex: number, { tiles, robber, tokenScale }: Sight): Stamp[] {
  const { token } = at(tiles, hex);
  // A script may have changed the hex since the roll.
  if (token === 0) return [];
  const art = hex === robber ? STRUCK_OUT : called(chart.tokenArt(token));
  return [{ id: `call-${hex}`, art, ...chart.tokenPlace(hex, robber, tokenScale), manner: "fade" }];
}

/** All that the live board shows, from the sea upwards. */
export function stampsOf(chart: Chart, pieces: readonly Piece[], sight: Sight): Stamp[] {
  const { tiles, robber, targets, ghost, lit, tokenScale } = sight;
  const glows = targets.map((target): Stamp => ({
    id: `glow-${keyOf(target)}`,
    art: glowOf(chart, target, sight),
    ...placeOf(chart.geometry, target),
    scale: target.kind === "spot" ? pieceScaleOf(sight) : 1,
  }));
  const lights = lit.map((hex): Stamp => ({
    id: `light-${hex}`,
    art: hex === robber ? BLOCKED : LIT,
    ...chart.centreOf(hex),
    manner: "fade",
  }));
  return [
    ...chart.backdrop,
    ...chart.land(tiles, robber),
    ...lights,
    ...glows,
    ...builtOn("edge", chart, pieces, sight),
    ...chart.tokens(tiles, robber, tokenScale),
    ...builtOn("vertex", chart, pieces, sight),
    ...chart.robber(robber),
    ...lit.flatMap((hex) => callOf(chart, hex, sight)),
    ...(ghost ? ghostOf(chart, pieces, ghost, pieceScaleOf(sight)) : []),
  ];
}
