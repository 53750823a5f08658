import type { Kit } from "@wardroom/games/words";
import type { KeyboardEvent, ReactNode } from "react";
import { Dialog } from "../../shell/dialog.tsx";
import { useRoving } from "../../table/use-roving.ts";

interface Props {
  kit: Kit;
  onChoose: (letter: string) => void;
  onClose: () => void;
}

export function BlankDialog({ kit, onChoose, onClose }: Props): ReactNode {
  const list = useRoving<HTMLDivElement>();
  function typed(event: KeyboardEvent): void {
    const found = kit.letters.find(({ letter }) => letter === event.key.toUpperCase());
    if (!found || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onChoose(found.letter);
  }
  return (
    <Dialog title="Which letter is the blank?" onClose={onClose}>
      <div ref={list} className="words-choice" onKeyDown={typed}>
        {kit.letters.map(({ letter }) => (
          <button key={letter} onClick={() => onChoose(letter)}>
            <span className="words-tile">{letter}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
