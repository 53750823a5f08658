import { useSyncExternalStore } from "react";

/** Why the page should be reloaded: the server runs another release, or a part of the page did not come. */
export type Staleness = "outdated" | "incomplete";

const reasons = new Set<Staleness>();
const listeners = new Set<() => void>();

export function setStale(reason: Staleness, holds: boolean): void {
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  for (const notify of listeners) notify();
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export function useStaleness(): Staleness | undefined {
  return useSyncExternalStore(subscribe, () => (reasons.has("outdated") ? "outdated" : [...reasons][0]));
}

/** Names this build to the server. `npm run dev` serves a page without a name, which is never refused. */
export function buildHeader(): Record<string, string> {
  const build = document.querySelector<HTMLMetaElement>("meta[name=wardroom-page]")?.content;
  return build ? { "Wardroom-Page": build } : {};
}
