import { type Hand, type Names, type Resource, RESOURCES, sizeOf } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { ResourceCard } from "../art/index.ts";
import { kindsIn } from "../wording.ts";

interface Props {
  title: string;
  /** Starts each button's name, as in "Give wool". */
  verb: string;
  names: Names;
  picked: Hand;
  mayAdd: (resource: Resource) => boolean;
  noteOn?: (resource: Resource) => ReactNode;
  onChange: (resource: Resource, by: 1 | -1) => void;
}

/** A tap on a resource lays a card on the heap, and a tap on the heap takes one off. */
export function Picker({ title, verb, names, picked, mayAdd, noteOn, onChange }: Props): ReactNode {
  return (
    <div className="pioneers-picker" role="group" aria-label={title}>
      <div className="kinds">
        {RESOURCES.map((resource) => (
          <button
            key={resource}
            className="pioneers-pile"
            aria-label={`${verb} ${names[resource]}`}
            title={names[resource]}
            disabled={!mayAdd(resource)}
            onClick={() => onChange(resource, 1)}
          >
            <ResourceCard resource={resource} />
            {noteOn?.(resource)}
          </button>
        ))}
      </div>
      <div className="heap">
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
    </div>
  );
}
