import { useEffect } from "react";
import { call } from "./call.ts";
import { usePushToTalk } from "./use-call.ts";

export const TALK_LETTER = "V";
/** It types nothing, so it also works in the chat and on a Words board. */
export const TALK_ANYWHERE = "F8";

const TAKES_LETTERS =
  "input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable], dialog:not(:has(.voice-dialog))";

function isTalkKey({
  key,
  code,
  target,
  ctrlKey,
  altKey,
  metaKey,
  defaultPrevented,
}: KeyboardEvent): boolean {
  if (ctrlKey || altKey || metaKey || defaultPrevented) return false;
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  // A game with keys of its own hears all of them, except in a field or a dialog.
  if (call.state.gameKeys) return key === TALK_ANYWHERE && within("input, dialog");
  // A layout without Latin letters goes by the key's place.
  const isLetter =
    key.toUpperCase() === TALK_LETTER || (code === `Key${TALK_LETTER}` && /^[^ -~]$/u.test(key));
  return key === TALK_ANYWHERE || (isLetter && !within(TAKES_LETTERS));
}

export function useTalkKeys(): void {
  const wanted = usePushToTalk();
  useEffect(() => {
    if (!wanted) return;
    const ending = new AbortController();
    const { signal } = ending;
    const press = (event: KeyboardEvent): void => {
      if (!isTalkKey(event)) return;
      event.preventDefault();
      call.hold(event.code, true);
    };
    // A Mac says nothing of the keys that come up while Command is down.
    const release = ({ key, code }: KeyboardEvent): void =>
      key === "Meta" ? call.letGo() : call.hold(code, false);
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", release, { signal, capture: true });
    addEventListener("blur", () => call.letGo(), { signal });
    document.addEventListener("visibilitychange", () => call.letGo(), { signal });
    return () => {
      ending.abort();
      call.letGo();
    };
  }, [wanted]);
}
