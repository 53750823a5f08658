import { type ReactNode, useId } from "react";
import type { Play } from "@wardroom/games/words";
import { useRoving } from "../../table/use-roving.ts";
import type { Sitting } from "../sitting.ts";
import { useWhile } from "../use-while.ts";
import { Hints } from "./hints.tsx";
import { LookUp } from "./look-up.tsx";
import { Unseen } from "./unseen.tsx";

interface Props {
  sitting: Sitting;
  /** Changes with each turn or round. */
  moment: string;
  /** The first tab, which is the mode's own. */
  title: string;
  children: ReactNode;
  hinted: Play | undefined;
  onHint: (play: Play | undefined) => void;
}

/** The tabs beside the board. */
export function Panel({ sitting, moment, title, children, hinted, onHint }: Props): ReactNode {
  const { box, shared, viewer } = sitting;
  const id = useId();
  const tablist = useRoving<HTMLDivElement>();
  const over = shared.step.kind === "over";
  const [chosen, setChosen] = useWhile<string>(over ? "over" : `${viewer?.seat} ${shared.rounds.length}`);
  const tabs = [
    { name: title, content: children },
    { name: `Bag ${shared.bagSize}`, key: "bag", content: <Unseen {...sitting} /> },
    box.hints &&
      viewer &&
      !over && {
        name: "Hints",
        content: <Hints key={moment} sitting={sitting} chosen={hinted} onChoose={onHint} />,
      },
    (box.lookUps || over) && { name: "Look up", content: <LookUp ask={sitting.ask} /> },
  ].flatMap((tab) => (tab ? { key: tab.name, ...tab } : []));
  const open = tabs.find(({ key }) => key === chosen)?.key ?? title;
  return (
    <section className="words-panel">
      <div ref={tablist} role="tablist">
        {tabs.map(({ key, name }, index) => (
          <button
            key={key}
            id={`${id}${index}`}
            role="tab"
            aria-selected={key === open}
            onClick={() => setChosen(key)}
          >
            {name}
          </button>
        ))}
      </div>
      {tabs.map(({ key, content }, index) => (
        <div key={key} role="tabpanel" tabIndex={0} aria-labelledby={`${id}${index}`} hidden={key !== open}>
          {content}
        </div>
      ))}
    </section>
  );
}
