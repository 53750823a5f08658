import { lineOfText } from "@wardroom/rooms";
import { DELETED_NAME, MAX_NAME_LENGTH } from "@wardroom/rooms/protocol";

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** The blank Braille cell is drawn as a space. */
const BLANKS = /[\p{White_Space}\u2800]+/gu;

/** Cyrillic and Greek capitals, under the Latin one that they look like. */
const LOOKALIKES = new Map(
  Object.entries({
    A: "\u0410\u0391",
    B: "\u0412\u0392",
    C: "\u0421",
    E: "\u0415\u0395",
    H: "\u041d\u0397",
    I: "\u0406\u0399\u04c0",
    J: "\u0408",
    K: "\u041a\u039a",
    M: "\u041c\u039c",
    N: "\u039d",
    O: "\u041e\u039f",
    P: "\u0420\u03a1",
    S: "\u0405",
    T: "\u0422\u03a4",
    X: "\u0425\u03a7",
    Y: "\u0423\u03a5",
    Z: "\u0396",
  }).flatMap(([latin, others]) => Array.from(others, (other) => [other, latin] as const)),
);

/** Two names are the same name when their keys are equal. Keys are stored, so a change needs a migration. */
export function nameKey(name: string): string {
  // JavaScript has no case folding. Going down and then up also joins ẞ with ss, and ς with σ.
  const folded = name.replace(INVISIBLE, "").normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD");
  return Array.from(folded, (letter) => LOOKALIKES.get(letter) ?? letter)
    .join("")
    .replaceAll("I\u0307", "I") // A dot on an i does not show.
    .replace(BLANKS, " ")
    .trim();
}

export const anyName = lineOfText("A name", MAX_NAME_LENGTH);

export const newName = anyName
  .refine(
    (name) => nameKey(name) !== nameKey("Bot"),
    "That is what the bots are called. Choose another name.",
  )
  .refine(
    (name) => nameKey(name) !== nameKey(DELETED_NAME),
    "That is what deleted accounts are called. Choose another name.",
  );
