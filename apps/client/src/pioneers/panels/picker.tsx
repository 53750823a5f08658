import { type Hand, type Names, type Resource, RESOURCES, sizeOf } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { useRoving } from "../../table/use-roving.ts";
import { ResourceCard } from "../art/index.ts";
import { kindsIn, spelled } from "../wording.ts";

interface Props {
  title: string;
  /** Starts each button's name, as in "Give wool". */
  verb: string;
  names: Names;
  picked: Hand;
  /** How many must be picked, if that is fixed. */
  owed?: number;
  mayAdd: (resource: Resource) => boolean;
  noteOn?: (resource: Resource) => ReactNode;
  /** What `noteOn` shows, for a screen reader. */
  describe?: (resource: Resource) => string;
  onChange: (resource: Resource, by: 1 | -1) => void;
}

/** A tap on a resource lays a card on the heap, and a tap on the heap takes one off. */
export function Picker({
  title,
  verb,
  names,
  picked,
  owed,
  mayAdd,
  noteOn,
  describe,
  onChange,
}: Props): ReactNode {
  const kinds = useRoving<HTMLDivElement>('[aria-disabled="false"]');
  const heap = useRoving<HTMLDivElement>();
  return (
    <div className="pioneers-picker" role="group" aria-label={title}>
      <div ref={kinds} className="kinds">
        {RESOURCES.map((resource) => (
          <button
            key={resource}
            className="pioneers-pile"
            title={names[resource]}
            aria-description={describe?.(resource)}
            aria-disabled={!mayAdd(resource)}
            onClick={() => mayAdd(resource) && onChange(resource, 1)}
          >
            <ResourceCard resource={resource} />
            <span className="note" aria-hidden>
              {noteOn?.(resource)}
            </span>
            <span className="spoken">{`${verb} ${names[resource]}`}</span>
          </button>
        ))}
      </div>
      <div ref={heap} className="heap">
        <h3>{title}</h3>
        {sizeOf(picked) === 0 && <p>Pick cards</p>}
        {kindsIn(picked).map((resource) => (
          <button
            key={resource}
            className="pioneers-pile"
            aria-label={`Put back one of ${picked[resource]} ${names[resource]}`}
            title="Put one back"
            onClick={() => onChange(resource, -1)}
          >
            <ResourceCard resource={resource} />
            <b>{picked[resource]}</b>
          </button>
        ))}
      </div>
      <p className="spoken" aria-live="polite" aria-atomic>
        {title} {spelled(picked, names)}
        {owed !== undefined && `: ${sizeOf(picked)} of ${owed}`}
      </p>
    </div>
  );
}
