import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Query } from "../records/use-query.ts";

const SETTLE_MS = 200;

export function SearchField({ label, query }: { label: string; query: Query }): ReactNode {
  // What is typed shows until it has reached the address.
  const [typed, setTyped] = useState<string>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function type(text: string): void {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      query.set("search", text);
      setTyped(undefined);
    }, SETTLE_MS);
  }

  return (
    <div className="admin-search" role="search">
      <Search aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={typed ?? query.get("search")}
        onChange={({ target }) => type(target.value)}
      />
    </div>
  );
}
