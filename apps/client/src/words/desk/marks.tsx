import type { Judged } from "@wardroom/games/words";
import { ArrowDown, ArrowRight } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { Cursor } from "./cursor.ts";

export interface Marking {
  /** The play whose words are outlined. */
  judged: Judged | undefined;
  cursor: Cursor | undefined;
  /** Where the tile in the air would land. */
  target: number | undefined;
}

/** What is drawn over the tiles. */
export function Marks({ columns, judged, cursor, target }: Marking & { columns: number }): ReactNode {
  function over(first = 0, last = first): CSSProperties {
    const [column, row] = [first % columns, Math.floor(first / columns)];
    const [wide, high] = [(last % columns) - column + 1, Math.floor(last / columns) - row + 1];
    return { left: `${column}em`, top: `${row}em`, width: `${wide}em`, height: `${high}em` };
  }
  return (
    <>
      {judged?.words.map(({ squares }, index) => (
        <div key={index} className="word" style={over(squares[0], squares.at(-1))} />
      ))}
      {cursor && (
        <div className="cursor" style={over(cursor.square)}>
          {cursor.across ? <ArrowRight /> : <ArrowDown />}
        </div>
      )}
      {target !== undefined && <div className="target" style={over(target)} />}
      {judged && (
        <div className="score" style={over(judged.words[0]?.squares[0], judged.words[0]?.squares.at(-1))}>
          <b>{judged.score}</b>
        </div>
      )}
    </>
  );
}
