import "./reload-notice.css";
import type { ReactNode } from "react";
import { type Staleness, useStaleness } from "./staleness.ts";

const TEXTS: Record<Staleness, string> = {
  outdated: "Wardroom has been updated. Reload the page to go on.",
  incomplete: "Part of this page could not be fetched. Wardroom may have been updated.",
};

/** It never reloads by itself, and covers nothing: the page may hold something half typed. */
export function ReloadNotice(): ReactNode {
  const staleness = useStaleness();
  if (!staleness) return null;
  return (
    <aside className="reload-notice" aria-label="Update">
      <p role="alert">{TEXTS[staleness]}</p>
      <button className="primary" onClick={() => location.reload()}>
        Reload
      </button>
    </aside>
  );
}
