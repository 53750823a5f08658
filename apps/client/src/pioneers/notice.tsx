import type { Point } from "@wardroom/games/pioneers";
import { type CSSProperties, type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";

const NOTICE_MS = 4000;

interface Notices {
  notice: ReactNode;
  say: (text: string) => void;
  /** For every press and click on the board: the next notice appears there. */
  mark: (event: MouseEvent<HTMLElement>) => void;
}

export function useNotices(): Notices {
  const place = useRef<Point>({ x: 0, y: 0 });
  const [said, setSaid] = useState<Point & { text: string }>();
  useEffect(() => {
    if (!said) return;
    const timer = setTimeout(() => setSaid(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [said]);

  function mark({ type, target, currentTarget, clientX, clientY }: MouseEvent<HTMLElement>): void {
    const board = currentTarget.getBoundingClientRect();
    // A key's click has no position, but it has a button.
    const button = (target as Element).closest("button")?.getBoundingClientRect();
    const [x, y] = button ? [button.x + button.width / 2, button.y] : [clientX, clientY];
    place.current = { x: x - board.x, y: y - board.y };
    if (button || type === "pointerdown") setSaid(undefined);
  }

  const style = said && ({ "--x": `${said.x}px`, "--y": `${said.y}px` } as CSSProperties);
  return {
    mark,
    say: (text) => setSaid({ ...place.current, text }),
    notice: said && (
      <div className="pioneers-notice" style={style}>
        <p role="alert">{said.text}</p>
      </div>
    ),
  };
}
