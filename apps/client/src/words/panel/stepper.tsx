import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";

interface Props {
  thing: string;
  /** From 0. */
  place: number;
  count: number;
  onStep: (place: number) => void;
  children?: ReactNode;
}

export function Stepper({ thing, place, count, onStep, children }: Props): ReactNode {
  return (
    <header className="words-steps">
      <h3>
        {thing} {place + 1}
      </h3>
      <IconButton
        label={`Earlier ${thing.toLowerCase()}`}
        disabled={place === 0}
        onClick={() => onStep(place - 1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={`Later ${thing.toLowerCase()}`}
        disabled={place === count - 1}
        onClick={() => onStep(place + 1)}
      >
        <ChevronRight />
      </IconButton>
      {children}
    </header>
  );
}
