import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import { designPath } from "./address.ts";
import { DesignPage } from "./design-page.tsx";
import { Shelves } from "./shelves.tsx";

export function Workshop({ id }: { id: string | undefined }): ReactNode {
  const [, navigate] = useLocation();
  // A first save gives a design a new address. The key stays, so that the cursor and the undo history do.
  const key = useHistoryState<{ key?: string } | null>()?.key ?? id;
  if (id === undefined) return <Shelves />;
  return (
    <DesignPage
      key={key}
      id={id}
      onMoved={(to) => navigate(designPath(to), { replace: true, state: { key } })}
    />
  );
}
