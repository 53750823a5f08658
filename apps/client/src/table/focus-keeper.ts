import { type RefObject, useEffect } from "react";

/** The values of `data-home`, most pressing first. The first that is on screen is where the player acts next. */
const HOMES = ["cover", "table", "ask", "rest", "fallback"];
export const HOME_KEY = "F2";

const CONTROLS = ':is(button, input, a[href]):not([tabindex="-1"])';

function isUsable(element: Element): boolean {
  const shown = element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  return shown && !element.matches(":disabled");
}

/** A home that takes no focus itself hands it to its first control. */
function entranceOf(home: HTMLElement): HTMLElement | undefined {
  const itself = home.matches(`[tabindex], ${CONTROLS}`);
  return (itself ? [home] : [...home.querySelectorAll<HTMLElement>(CONTROLS)]).find(isUsable);
}

function homeIn(screen: HTMLElement): HTMLElement | undefined {
  const homes = [screen, ...screen.querySelectorAll<HTMLElement>("[data-home]")];
  return HOMES.flatMap((rank) => homes.filter(({ dataset }) => dataset.home === rank)).find(entranceOf);
}

/** Puts the focus where the player acts next. */
export function goHome(screen: HTMLElement | null, options?: FocusOptions): void {
  const home = screen && (screen.querySelector<HTMLElement>("dialog[open]") ?? homeIn(screen));
  if (home) entranceOf(home)?.focus(options);
}

/** A `table` takes the focus when it appears. A `part` of a page has no shortcut of its own. */
type Scope = "table" | "page" | "part";

function keepFocus(screen: HTMLElement, scope: Scope, signal: AbortSignal): void {
  let input = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  /** What had the focus last. A click on nothing gives the focus up on purpose. */
  let held: Element | "unclaimed" | undefined = scope === "table" ? "unclaimed" : undefined;
  let home: HTMLElement | undefined;

  function check(): void {
    // A finger has no use for the focus, and would bring up a keyboard with it.
    if (input === "touch") return;
    const active = document.activeElement ?? document.body;
    const before = home;
    home = homeIn(screen);
    const lost =
      active === document.body
        ? held === "unclaimed" || (held !== undefined && !isUsable(held))
        : screen.contains(active) && !isUsable(active);
    // Someone in the chat, the log, a dialog or a side panel is left in peace.
    const playing = active.closest("[data-follows]") !== null && !active.closest("dialog, [role=tabpanel]");
    if (lost || (home !== before && playing && !home?.contains(active)))
      goHome(screen, { preventScroll: input !== "key" });
  }

  function pressed(event: KeyboardEvent): void {
    input = "key";
    // A held key would go on to press whatever takes the focus next, such as "End turn".
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === HOME_KEY && scope !== "part") goHome(screen);
  }

  function pointed({ pointerType }: PointerEvent): void {
    input = pointerType;
    held = undefined;
  }

  function focused({ target }: FocusEvent): void {
    held = target instanceof Element && screen.contains(target) ? target : undefined;
  }

  const changes = new MutationObserver(check);
  changes.observe(screen, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "open", "data-home"],
  });
  signal.addEventListener("abort", () => changes.disconnect());
  addEventListener("keydown", pressed, { signal, capture: true });
  addEventListener("pointerdown", pointed, { signal, capture: true });
  addEventListener("focusin", focused, { signal });
  check();
}

/**
 * Moves remove and disable the controls that make them, which would drop the focus. It goes home instead, and from
 * within `data-follows` it goes along whenever the home changes.
 */
export function useFocusKeeper(screen: RefObject<HTMLElement | null>, scope: Scope): void {
  useEffect(() => {
    const leaving = new AbortController();
    if (screen.current) keepFocus(screen.current, scope, leaving.signal);
    return () => leaving.abort();
  }, [screen, scope]);
}
