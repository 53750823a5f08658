import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";

const CHOSEN = '[aria-current="true"], [aria-selected="true"], [aria-pressed="true"]';

/** In the order that they are seen in, which `data-place` gives where it is not the document's. */
function buttonsOf(list: HTMLElement): HTMLElement[] {
  return [...list.querySelectorAll<HTMLElement>("button:enabled:not([hidden])")].sort(
    (one, other) => Number(one.dataset.place ?? 0) - Number(other.dataset.place ?? 0),
  );
}

function leaveOneStop(list: HTMLElement, preferred: string): void {
  const buttons = buttonsOf(list);
  const stop =
    buttons.find((button) => button === document.activeElement) ??
    buttons.find((button) => button.matches(preferred)) ??
    buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

function step(list: HTMLElement, event: KeyboardEvent): void {
  const buttons = buttonsOf(list);
  const from = buttons.findIndex((button) => button === event.target);
  const to = {
    ArrowLeft: from - 1,
    ArrowUp: from - 1,
    ArrowRight: from + 1,
    ArrowDown: from + 1,
    Home: 0,
    End: buttons.length - 1,
  }[event.key];
  if (to === undefined || from < 0 || event.shiftKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons[to]?.focus();
}

/**
 * Makes the buttons in a list one stop for Tab, and lets the arrow keys move among them. Tab lands on the first that
 * matches `preferred`. The list must be mounted for as long as the caller is.
 */
export function useRoving<List extends HTMLElement>(
  preferred = CHOSEN,
  given?: RefObject<List | null>,
): RefObject<List | null> {
  const own = useRef<List>(null);
  const ref = given ?? own;
  useLayoutEffect(() => void (ref.current && leaveOneStop(ref.current, preferred)));
  useEffect(() => {
    const list = ref.current;
    const leaving = new AbortController();
    const { signal } = leaving;
    list?.addEventListener("focusin", () => leaveOneStop(list, preferred), { signal });
    list?.addEventListener("keydown", (event) => step(list, event), { signal });
    return () => leaving.abort();
  }, [ref, preferred]);
  return ref;
}
