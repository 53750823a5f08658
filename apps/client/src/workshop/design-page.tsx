import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Link } from "wouter";
import { useAttempt } from "../shell/attempt.ts";
import { Doorway, Waiting } from "../shell/doorway.tsx";
import { useSession } from "../shell/session.ts";
import { templateOfNew } from "./address.ts";
import { Bench } from "./bench.tsx";
import { templateNamed } from "./kinds/index.ts";
import { designs } from "./work/designs.ts";
import { Drawer } from "./work/drawer.ts";
import { Work } from "./work/work.ts";

export function DesignPage({ id, onMoved }: { id: string; onMoved: (id: string) => void }): ReactNode {
  const userId = useSession().user.id;
  const [openedId] = useState(id);
  const [work, setWork] = useState<Work | null>();
  const { run, refusal } = useAttempt();
  const load = useCallback(() => {
    const template = templateNamed(templateOfNew(openedId));
    const parts = { userId, designs, drawer: new Drawer(userId), template };
    run(async () => setWork(await Work.open(openedId, parts)));
  }, [run, openedId, userId]);
  useEffect(load, [load]);

  if (work) return <Bench work={work} address={id} onMoved={onMoved} />;
  if (work === undefined && !refusal) return <Waiting text="Fetching the design…" />;
  return (
    <Doorway
      title={refusal ? "No answer" : "No such design"}
      text={refusal ?? "Its author may have deleted it, or the link may be cut short."}
    >
      {refusal && (
        <button className="primary" onClick={load}>
          Try again
        </button>
      )}
      <Link className="button" href="/workshop">
        Back to the workshop
      </Link>
    </Doorway>
  );
}
