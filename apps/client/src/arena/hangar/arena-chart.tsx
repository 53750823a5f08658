import { type ArenaSpec, Field, type Obstacle, type ObstacleLook, type Triple } from "@wardroom/physics";
import { Quaternion, Vec3 } from "cannon-es";
import type { ReactNode } from "react";

const COLOURS: Readonly<Record<ObstacleLook, string>> = {
  rock: "#8b8996",
  ice: "#c4e6f5",
  metal: "#c5ccd8",
  solar: "#5f8fe0",
  hazard: "#f0b63f",
};
/** From a little above and to one side, so that a wheel shows as one whichever way it stands. */
const VIEW = new Quaternion().setFromEuler(0.5, 0.55, 0);
/** The obstacles gather near the centre, so the chart leaves out the rim. */
const SHOWN_SHARE = 0.72;
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
] as const;

/** The corners of a box's face, in its own frame. */
function cornersOf([x, y, z]: Triple, axis: number, side: number): Vec3[] {
  return CORNERS.map(([u, v]) => {
    const signs = [side, u, v, side, u].slice((3 - axis) % 3);
    return new Vec3(...signs).vmul(new Vec3(x / 2, y / 2, z / 2));
  });
}

function Solid({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const { spec } = obstacle;
  const { position, quaternion } = obstacle.bodyAt(0);
  const centre = VIEW.vmult(position);
  const colour = COLOURS[spec.look];
  if (spec.shape === "ball") return <circle cx={centre.x} cy={centre.y} r={spec.radiusM} fill={colour} />;
  const turn = VIEW.mult(quaternion);
  return [Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z].map((normal, axis) => {
    const facing = turn.vmult(normal);
    const side = facing.z > 0 ? 1 : -1;
    const corners = cornersOf(spec.sizeM, axis, side).map((corner) => turn.vmult(corner).vadd(centre));
    const fill = `color-mix(in srgb, ${colour} ${Math.round(70 + 30 * side * facing.y)}%, #0a1424)`;
    return <polygon key={axis} points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} style={{ fill }} />;
  });
}

/** An arena at a glance. Its rocks are only a sample, because each match scatters its own. */
export function ArenaChart({ arena }: { arena: ArenaSpec }): ReactNode {
  const depthOf = (obstacle: Obstacle): number => VIEW.vmult(obstacle.bodyAt(0).position).z;
  const obstacles = new Field(arena, 1, []).obstacles.sort((a, b) => depthOf(a) - depthOf(b));
  const halfM = SHOWN_SHARE * arena.radiusM;
  return (
    <svg
      viewBox={`${-halfM} ${-halfM} ${2 * halfM} ${2 * halfM}`}
      style={{ background: `radial-gradient(${arena.sky}88, var(--abyss))` }}
      aria-hidden
    >
      <g transform="scale(1 -1)">
        {obstacles.map((obstacle, index) => (
          <Solid key={index} obstacle={obstacle} />
        ))}
      </g>
    </svg>
  );
}
