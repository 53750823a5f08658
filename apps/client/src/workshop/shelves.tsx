import "./shelves.css";
import type { DesignShelves, DesignSummary } from "@wardroom/rooms/protocol";
import type { Source } from "@wardroom/skit";
import { FolderOpen, Plus } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Link } from "wouter";
import { useAttempt } from "../shell/attempt.ts";
import { Masthead } from "../shell/masthead.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { useSession } from "../shell/session.ts";
import { designPath } from "./address.ts";
import { Cover } from "./cover.tsx";
import { Opener } from "./files/opener.tsx";
import { NewDesign } from "./new-design.tsx";
import { designs } from "./work/designs.ts";
import { Drawer, type Unsaved } from "./work/drawer.ts";

const FIRST_SHOWN = 12;

interface Item extends Pick<DesignSummary, "id" | "title" | "about"> {
  note?: ReactNode;
  files?: Source;
}

function Shelf({ title, items, none }: { title: string; items: Item[]; none: string }): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <section className="shelf stack" aria-label={title}>
      <h2>{title}</h2>
      {items.length === 0 && <p className="none quiet">{none}</p>}
      <ul hidden={items.length === 0}>
        {items.slice(0, all ? undefined : FIRST_SHOWN).map(({ id, title, about, note, files }) => (
          <li key={id}>
            <Link className="panel" href={designPath(id)}>
              <Cover id={id} files={files} />
              <div>
                <h3 dir="auto">{title.trim() || "Untitled"}</h3>
                <p className="about quiet" dir="auto">
                  {about}
                </p>
                {note && <p className="note clipped">{note}</p>}
              </div>
            </Link>
          </li>
        ))}
      </ul>
      {!all && items.length > FIRST_SHOWN && (
        <button onClick={() => setAll(true)}>Show all {items.length}</button>
      )}
    </section>
  );
}

function noteOn({ game, published }: DesignSummary): ReactNode {
  if (!game) return <span className="refusal">Has an error</span>;
  return published ? "Published" : "Saved";
}

/** Unsaved work comes first, in the place of the design that it changes. */
function ownItems(unsaved: readonly Unsaved[], own: readonly DesignSummary[]): Item[] {
  const items: Item[] = [
    ...unsaved.map(({ id, draft }) => ({
      id,
      ...draft,
      note: <span className="unsaved">Unsaved changes</span>,
    })),
    ...own.map((design) => ({ ...design, note: noteOn(design) })),
  ];
  return items.filter(({ id }, at) => items.findIndex((item) => item.id === id) === at);
}

export function Shelves(): ReactNode {
  const { user } = useSession();
  const [shelves, setShelves] = useState<DesignShelves>();
  const [unsaved, setUnsaved] = useState<Unsaved[]>([]);
  const [choosing, setChoosing] = useState(false);
  const [opening, setOpening] = useState(false);
  const { run, refusal } = useAttempt();
  const load = useCallback(
    () =>
      run(() =>
        designs
          .shelves()
          .then(setShelves)
          .finally(() => setUnsaved(new Drawer(user.id).list())),
      ),
    [run, user.id],
  );
  useEffect(load, [load]);

  return (
    <main className="page">
      <Masthead />
      <section className="workshop-welcome panel">
        <div>
          <h1>The workshop</h1>
          <p className="quiet">
            Change a rule, draw a map or build a ship. Let the bots try it, and play it with friends a moment
            later.
          </p>
        </div>
        <div className="row">
          <button className="primary" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <Plus aria-hidden /> New design
          </button>
          <button onClick={() => setOpening(true)}>
            <FolderOpen aria-hidden /> Open files
          </button>
        </div>
      </section>
      {choosing && <NewDesign onClose={() => setChoosing(false)} />}
      <Opener open={opening} onToggle={setOpening} />
      {refusal && (
        <div className="row">
          <Refusal text={refusal} />
          <button onClick={load}>Try again</button>
        </div>
      )}
      {!shelves && !refusal && (
        <p className="quiet" role="status">
          Fetching the designs…
        </p>
      )}
      {(shelves ?? unsaved.length > 0) && (
        <Shelf
          title="Your designs"
          items={ownItems(unsaved, shelves?.own ?? [])}
          none="Nothing yet. Start a new design, or open an example and change it."
        />
      )}
      {shelves && (
        <>
          <Shelf title="Examples" items={shelves.examples} none="This server has no examples." />
          <Shelf
            title="Gallery"
            items={shelves.gallery.map((design) => ({
              ...design,
              note: (
                <>
                  By <bdi>{design.author?.name}</bdi>
                </>
              ),
            }))}
            none="Nobody has published a design yet. Yours could be the first."
          />
        </>
      )}
    </main>
  );
}
