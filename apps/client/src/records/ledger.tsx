import "./ledger.css";
import type { Page } from "@wardroom/rooms/protocol";
import { ChevronLeft, ChevronRight, CloudOff } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { Answer } from "./use-answer.ts";
import type { Query } from "./use-query.ts";

export function Blank({
  icon,
  title,
  children,
}: {
  icon: ReactNode;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="ledger-blank">
      {icon}
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Failed({ reason, onRetry }: { reason: string; onRetry: () => void }): ReactNode {
  return (
    <Blank icon={<CloudOff aria-hidden />} title="That could not be loaded">
      <p role="alert">{reason}</p>
      <button onClick={onRetry}>Try again</button>
    </Blank>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="ledger-loading" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

interface Props<Item> {
  answer: Answer<Page<Item>>;
  query: Query;
  /** What stands in for a list with nothing in it. */
  blank: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** One page of a list, with the ways to the next, and what shows while there is none. */
export function Ledger<Item>({ answer, query, blank, children }: Props<Item>): ReactNode {
  const { value, loading, failure, reload } = answer;
  const { page } = query;
  const panel = useRef<HTMLDivElement>(null);

  function turnTo(wanted: number): void {
    query.set("page", wanted > 1 ? String(wanted) : "");
    // The button that was pressed may be gone, and the list is read from its top.
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  }

  function content(): ReactNode {
    if (failure) return <Failed reason={failure.reason} onRetry={reload} />;
    if (!value) return <Loading />;
    if (value.items.length > 0) return children(value.items);
    return page > 1 ? <p className="ledger-blank">The list ends before this page.</p> : blank;
  }

  return (
    <div className="panel ledger" ref={panel} tabIndex={-1} aria-busy={loading}>
      {content()}
      {(page > 1 || value?.more) && (
        <nav className="pager" aria-label="Pages">
          <button disabled={page <= 1} onClick={() => turnTo(page - 1)}>
            <ChevronLeft aria-hidden /> Previous
          </button>
          <span className="quiet">Page {page}</span>
          <button disabled={!value?.more} onClick={() => turnTo(page + 1)}>
            Next <ChevronRight aria-hidden />
          </button>
        </nav>
      )}
    </div>
  );
}
