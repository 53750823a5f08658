export interface PremiumLook {
  /** What fits on a square. */
  label: string;
  name: string;
  colour: string;
  ink: string;
}

export const FELT = "#0d3a2d";
const PLAIN: PremiumLook = { label: "", name: "Plain", colour: "#1a5843", ink: "#f3d08a" };

/** By the marks of `Kit.premiums`. Letters are cool and words are warm. */
export const PREMIUM_LOOKS: Readonly<Record<string, PremiumLook>> = {
  ".": PLAIN,
  d: { label: "2L", name: "Double letter", colour: "#4a8fa8", ink: "#04202b" },
  t: { label: "3L", name: "Triple letter", colour: "#25589f", ink: "#e6f0ff" },
  q: { label: "4L", name: "Quadruple letter", colour: "#5d44a3", ink: "#f1eaff" },
  D: { label: "2W", name: "Double word", colour: "#c4786a", ink: "#33100a" },
  T: { label: "3W", name: "Triple word", colour: "#a32f2c", ink: "#ffece6" },
  Q: { label: "4W", name: "Quadruple word", colour: "#7c1a4c", ink: "#ffe6f2" },
};

export function lookOf(mark: string): PremiumLook {
  return PREMIUM_LOOKS[mark] ?? PLAIN;
}

/** The start square's, in a unit box. */
export const STAR =
  "M.5 .17l.088 .225 .241 .014-.187 .153 .061 .233L.5 .665l-.203 .13 .061-.233L.171 .409l.241-.014Z";

export const WOOD = {
  light: "#f8e6bd",
  dark: "#e6c68b",
  edge: "#a97f42",
  ink: "#2b1b0b",
  blankInk: "#b02f22",
};
