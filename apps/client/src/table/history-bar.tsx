import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../shell/icon-button.tsx";
import type { History } from "./history.ts";

export function HistoryBar({
  history: { move, show },
  latest,
}: {
  history: History;
  latest: number;
}): ReactNode {
  function step(label: string, to: number, icon: ReactNode): ReactNode {
    const barred = to === move || to < 0 || to > latest;
    // Not `disabled`, which would drop the focus at either end.
    return (
      <IconButton label={label} aria-disabled={barred} onClick={() => barred || show(to)}>
        {icon}
      </IconButton>
    );
  }
  return (
    <nav className="history-bar" aria-label="History">
      {step("First move", 0, <ChevronFirst />)}
      {step("Move before", move - 1, <ChevronLeft />)}
      <span className="quiet">
        {move} of {latest}
      </span>
      {step("Next move", move + 1, <ChevronRight />)}
      {step("Latest move", latest, <ChevronLast />)}
    </nav>
  );
}
