import type { Harbour } from "@wardroom/games/pioneers";
import { type Drawing, flat, INK, inked, lettering, line, oval, PAPER, posed } from "./drawing.ts";
import { GOODS, TONES } from "./goods.ts";
import type { Art } from "./stamp.ts";

/** A smooth, uneven ring that lies about `margin` outside a hex. Those of neighbours merge into one coastline. */
function beach(margin: number, unevenness: number): string {
  const points = Array.from({ length: 24 }, (_, step) => {
    const angle = (step * Math.PI) / 12;
    const toRim = 86.6 / Math.cos((((step + 2) % 4) - 2) * (Math.PI / 12));
    const radius = toRim + margin + unevenness * (Math.sin(5 * angle + 1) + Math.sin(8 * angle));
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  const bends = points.map((point, step) => {
    const next = points[step + 1] ?? points[0] ?? point;
    const [middleX, middleY] = [(point.x + next.x) / 2, (point.y + next.y) / 2];
    return {
      bend: `${point.x.toFixed(1)} ${point.y.toFixed(1)}`,
      end: `${middleX.toFixed(1)} ${middleY.toFixed(1)}`,
    };
  });
  return `M${bends.at(-1)?.end}${bends.map(({ bend, end }) => `Q${bend} ${end}`).join("")}Z`;
}

function band(key: string, margin: number, unevenness: number, fill: string): Art {
  return { key, reach: 100 + margin + 2 * unevenness, draw: () => [flat(beach(margin, unevenness), fill)] };
}

/** Laid under every hex on the coast, from the sea inwards. */
export const SHALLOWS = [
  band("deeps", 88, 4, "#2b87bb"),
  band("shallows", 54, 3.5, "#4aaed0"),
  band("foam", 30, 3, "#dcf5f5"),
];
export const SAND = band("sand", 22, 1.8, "#e9cf95");

export const WAVE: Art = {
  key: "wave",
  reach: 36,
  draw: () => [
    line("M-32 0q9 1 15-8 7 11 17 8 9 0 14-8 7 9 17 8M-12 14q7 1 12-5 6 6 13 5", "#ffffff38", 3.5),
  ],
};

/** From the two ends of an edge, which lies along the x axis, towards a boat that is `out` above it. */
export function piersArt(turn: number, out: number): Art {
  const length = out * 0.78;
  const planks = Array.from({ length: Math.floor(length / 8) }, (_, plank) => `M-7 ${-8 * plank - 4}h14`);
  const pier: Drawing = [
    inked(`M-7 0v${-length}h14V0Z`, "#c58a45", 2.5, "#54300f"),
    line(planks.join(""), "#7d4a20", 1.5),
    flat([-8, 8].map((x) => oval(x, -length * 0.55, 3.2) + oval(x, 3 - length, 3.2)).join(""), "#54300f"),
  ];
  return {
    key: `piers-${turn}-${out}`,
    reach: 80,
    draw: () => [posed([posed(pier, { x: -50, turn: 24 }), posed(pier, { x: 50, turn: -24 })], { turn })],
  };
}

export const BOAT_REACH = 50;

/** The sail shows what it takes, and the hull at what rate. */
export function boatArt({ resource, rate }: Omit<Harbour, "edge">): Art {
  const cargo =
    resource === "any" ? lettering("?", 44, "#1f5f93", 0) : posed(GOODS[resource], { y: -16, scale: 0.46 });
  return {
    key: `boat-${resource}-${rate}`,
    reach: BOAT_REACH + 6,
    draw: () => [
      flat(oval(0, 40, 44, 8), "#dcf5f599"),
      line("M0-49V14", INK, 3.5),
      inked("M0-52l19 4.5L0-43Z", resource === "any" ? "#e5372c" : TONES[resource].ground, 2),
      inked("M-27-41H27Q35-16 29 9H-29Q-35-16-27-41Z", PAPER, 2.5),
      line("M-30-41h60", INK, 4),
      cargo,
      inked("M-45 6q12 6 22 6h46q10 0 22-6Q42 34 28 42H-28Q-42 34-45 6Z", "#6f3e1a", 2.5),
      lettering(`${rate}:1`, rate > 9 ? 26 : 33, "#ffffff", 38),
    ],
  };
}
