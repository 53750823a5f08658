import { type KeyboardEvent, type ReactNode, type RefObject, useRef } from "react";
import { recalled } from "./hand.ts";
import type { Draft } from "./use-draft.ts";

interface Props {
  ref: RefObject<HTMLInputElement | null>;
  draft: Draft;
  onEnter: () => void;
  onAskRack: () => void;
}

/** The board's keyboard. It is a real field, out of sight, because only a field composes accented letters. */
export function Keys({ ref, draft, onEnter, onAskRack }: Props): ReactNode {
  const shifted = useRef(false);
  const { hand, pointing } = draft;
  const commands: Record<string, () => void> = {
    Enter: onEnter,
    Escape: () => draft.arrange(recalled(hand)),
    "?": onAskRack,
    PageDown: () => draft.leapCursor(1),
    PageUp: () => draft.leapCursor(-1),
    Backspace: draft.erase,
    " ": () => pointing.kind === "cursor" && draft.arrange(hand, { ...pointing, across: !pointing.across }),
    ArrowLeft: () => draft.moveCursor(-1, 0),
    ArrowRight: () => draft.moveCursor(1, 0),
    ArrowUp: () => draft.moveCursor(0, -1),
    ArrowDown: () => draft.moveCursor(0, 1),
  };

  function command(event: KeyboardEvent): void {
    shifted.current = event.shiftKey;
    const act = commands[event.key];
    if (!act || event.nativeEvent.isComposing) return;
    event.preventDefault();
    act();
  }

  function take(field: HTMLInputElement): void {
    if (field.value) draft.type(field.value, shifted.current);
    field.value = "";
  }

  return (
    <input
      ref={ref}
      className="words-keys"
      aria-label="Type on the board"
      aria-description="The arrow keys choose a square, Space turns, Enter plays, and a question mark reads your rack."
      data-home="ask"
      inputMode="none"
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      onKeyDown={command}
      onKeyUp={({ shiftKey }) => (shifted.current = shiftKey)}
      onInput={({ currentTarget, nativeEvent }) => nativeEvent.isComposing || take(currentTarget)}
      onCompositionEnd={({ currentTarget }) => take(currentTarget)}
    />
  );
}
