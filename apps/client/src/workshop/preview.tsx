import { Shuffle } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import type { Check } from "./check/use-check.ts";
import { kindOf } from "./kinds/index.ts";

interface Props {
  check: Check;
  seatsField: ReactNode;
  onShuffle: () => void;
}

export function Preview({ check, seatsField, onShuffle }: Props): ReactNode {
  // A large map is thousands of shapes. It is drawn again only when it changes, and gives way to typing.
  const deal = useDeferredValue(check.deal);
  const { Picture } = kindOf(deal?.game);
  const box = deal?.box;
  const picture = useMemo(() => box !== undefined && Picture && <Picture box={box} />, [Picture, box]);

  if (!deal) {
    const failed = check.files && !check.deal;
    return (
      <p className="blank quiet">
        {failed ? "The picture appears once the design has no errors." : "Drawing…"}
      </p>
    );
  }
  return (
    <>
      <div className="row">
        {seatsField}
        <button onClick={onShuffle}>
          <Shuffle aria-hidden /> Shuffle
        </button>
        {(check.problem ?? check.failure) && <p className="stale">Last version without errors</p>}
      </div>
      {picture}
    </>
  );
}
