import { type Board, EMPTY, type Kit, squareName, widthOf } from "@wardroom/games/words";
import { bytesOf, cannotRead, textIn } from "../text-file.ts";

const MAX_BOARD_KB = 64;
/** What an editor, a spreadsheet or a copy from JSON puts round the squares. */
const PADDING = /[\s",;|[\]]/g;

function boardIn(text: string, kit: Kit): Board {
  const [width, height] = [widthOf(kit), kit.premiums.length];
  const tiles = kit.letters.flatMap(({ letter }) => [letter, letter.toLowerCase()]);
  const rows = text
    .split(/\r\n|[\r\n]/)
    // Word processors turn three dots into an ellipsis, which NFKC turns back.
    .map((line, index) => ({ line: index + 1, row: line.normalize("NFKC").replace(PADDING, "") }))
    .filter(({ row }) => row !== "" && !row.startsWith("#"));
  const key = `Write “${EMPTY}” for an empty square, a capital for a tile and a small letter for a blank.`;

  rows.forEach(({ line, row }, index) => {
    const squares = [...row];
    if (squares.length !== width)
      throw new Error(`Line ${line} has ${squares.length} squares, and a row has ${width}. ${key}`);
    const column = squares.findIndex((square) => square !== EMPTY && !tiles.includes(square));
    if (column < 0) return;
    const square = squareName(kit, index * width + column);
    throw new Error(`Line ${line} has ${JSON.stringify(squares[column])} at ${square}. ${key}`);
  });
  if (rows.length !== height) throw new Error(`A board has ${height} rows, and this has ${rows.length}.`);
  return rows.map(({ row }) => row);
}

export function readBoard(file: string, kit: Kit): Board {
  try {
    const bytes = bytesOf(file, MAX_BOARD_KB * 1024, `A board may be ${MAX_BOARD_KB} kB at most.`);
    return boardIn(textIn(bytes), kit);
  } catch (cause) {
    throw new Error(cannotRead(file, cause), { cause });
  }
}
