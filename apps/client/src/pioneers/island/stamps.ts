import { at, type Piece, type PioneersShared, type Placed } from "@wardroom/games/pioneers";
import type { Chart } from "../art/chart.ts";
import { liveryOf } from "../art/liveries.ts";
import { BLOCKED, BUILDING_GLOW, CORNER_GLOW, edgeGlow, HEX_GLOW, PAYING } from "../art/marks.ts";
import { pieceDrawing } from "../art/pieces.ts";
import { type Art, onMap, type Stamp } from "../art/stamp.ts";
import { TOKEN_RADIUS } from "../art/token.ts";
import { keyOf, placeOf, type Target } from "./targets.ts";

const GHOST_ALPHA = 0.8;
const READABLE_TOKEN_PX = 26;
const LARGEST_TOKEN = 1.6;

export interface Sight extends Pick<PioneersShared, "tiles" | "spots" | "robber"> {
  targets: readonly Target[];
  /** The target that is pointed at or selected. */
  ghost: Target | undefined;
  /** Whether a hex is picked for the robber, and not for a card's script. */
  robbing: boolean;
  /** The hexes that a roll has just called. */
  lit: readonly number[];
  tokenScale: number;
}

/** Tokens grow as the map shrinks, in steps, so that a zoom seldom needs new textures. */
export function tokenScaleAt(zoom: number): number {
  const wanted = READABLE_TOKEN_PX / (2 * TOKEN_RADIUS * zoom);
  return Math.min(LARGEST_TOKEN, Math.max(1, Math.round(wanted * 10) / 10));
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

function glowOf(chart: Chart, { kind, id }: Target, spots: Sight["spots"]): Art {
  if (kind === "hex") return HEX_GLOW;
  const taken = Boolean(spots[id]);
  if (at(chart.geometry.spots, id).position === "edge") return edgeGlow(slopeOf(chart, id), taken);
  return taken ? BUILDING_GLOW : CORNER_GLOW;
}

/** All that the live board shows, from the sea upwards. */
export function stampsOf(chart: Chart, pieces: readonly Piece[], sight: Sight): Stamp[] {
  const { tiles, spots, robber, targets, ghost, lit, tokenScale } = sight;
  const previewed =
    ghost?.kind === "spot" && ghost.piece !== undefined ? { ...ghost, piece: ghost.piece } : undefined;
  const built = spots.flatMap((placed, spot) => {
    if (!placed) return [];
    return [{ spot, ...pieceStamp(chart, pieces, spot, placed), alpha: spot === previewed?.id ? 0 : 1 }];
  });
  const isCorner = ({ spot }: { spot: number }): boolean =>
    at(chart.geometry.spots, spot).position === "vertex";
  const glows = targets.map((target): Stamp => ({
    id: `glow-${keyOf(target)}`,
    art: target === ghost && target.kind === "hex" ? PAYING : glowOf(chart, target, spots),
    ...placeOf(chart.geometry, target),
    scale: target === ghost && target.kind === "spot" ? 1.25 : 1,
  }));
  const lights = lit.map((hex): Stamp => ({
    id: `light-${hex}`,
    art: hex === robber ? BLOCKED : PAYING,
    ...chart.centreOf(hex),
    manner: "fade",
  }));
  const ghosts = previewed
    ? [pieceStamp(chart, pieces, previewed.id, previewed)]
    : chart.robber(ghost?.kind === "hex" && sight.robbing ? ghost.id : null);
  return [
    ...chart.backdrop,
    ...chart.land(tiles, robber),
    ...lights,
    ...glows,
    ...built.filter((stamp) => !isCorner(stamp)),
    ...chart.robber(robber),
    ...chart.tokens(tiles, tokenScale),
    ...built.filter(isCorner),
    ...ghosts.map((stamp) => ({ ...stamp, id: "ghost", alpha: GHOST_ALPHA, manner: undefined })),
  ];
}
