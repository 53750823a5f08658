import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";

interface Props {
  thing: string;
  /** From 0. */
  place: number;
  count: number;
  onStep: (place: number) => void;
  /** Whether stepping is all that there is to do, so that the focus belongs here. */
  foremost?: boolean;
  children?: ReactNode;
}

export function Stepper({ thing, place, count, onStep, foremost, children }: Props): ReactNode {
  return (
    <header className="words-steps" data-home={foremost ? "cover" : undefined}>
      <h3 aria-live="polite" aria-atomic>
        {thing} {place + 1}
      </h3>
      <IconButton
        label={`Earlier ${thing.toLowerCase()}`}
        aria-disabled={place === 0}
        onClick={() => place > 0 && onStep(place - 1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={`Later ${thing.toLowerCase()}`}
        aria-disabled={place === count - 1}
        onClick={() => place < count - 1 && onStep(place + 1)}
      >
        <ChevronRight />
      </IconButton>
      {children}
    </header>
  );
}
