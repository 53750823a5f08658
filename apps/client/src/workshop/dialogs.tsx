import { MAX_DESIGN_ABOUT_LENGTH } from "@wardroom/rooms/protocol";
import { Copy, Download, FolderOpen, Globe, RotateCcw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { Invitation } from "../room/invitation.tsx";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { designPath } from "./address.ts";
import { download } from "./files/download.ts";
import type { Work } from "./work/work.ts";

interface Props {
  work: Work;
  onClose: () => void;
}

function AboutField({ work }: { work: Work }): ReactNode {
  return (
    <label>
      What is it about?
      <textarea
        rows={3}
        value={work.current().draft.about}
        maxLength={MAX_DESIGN_ABOUT_LENGTH}
        onChange={({ target }) => work.edit({ about: target.value })}
      />
    </label>
  );
}

export function ShareDialog({ work, onClose }: Props): ReactNode {
  const { id, saved } = work.current();
  const { run, busy, refusal } = useAttempt();
  const published = saved?.published ?? false;
  return (
    <Dialog title="Share this design" onClose={onClose}>
      <p className="quiet">Anyone with the link can read it, play it and copy it.</p>
      <Invitation path={designPath(id)} label="Link to this design" />
      {work.isOwn() && (
        <>
          <h3>The gallery</h3>
          <p className="quiet" role="status">
            {published
              ? "It is in the gallery, for everyone on this server."
              : "Publish it, and everyone on this server can find it."}
          </p>
          {!published && <AboutField work={work} />}
          <button
            className={published ? "" : "primary"}
            disabled={busy}
            onClick={() => run(() => work.publish(!published))}
          >
            <Globe aria-hidden /> {published ? "Unpublish" : "Publish"}
          </button>
          <Refusal text={refusal} />
        </>
      )}
    </Dialog>
  );
}

export function MoreDialog({ work, onOpen, onClose }: Props & { onOpen: () => void }): ReactNode {
  const { draft, saved } = work.current();
  const [doubt, setDoubt] = useState<"revert" | "delete">();
  const { run, busy, refusal } = useAttempt();
  const [, navigate] = useLocation();
  const andClose = (action: () => void) => () => {
    action();
    onClose();
  };

  if (doubt === "revert") {
    return (
      <Dialog key={doubt} title="Discard your changes?" onClose={onClose}>
        <p className="quiet">The design goes back to how it was last saved.</p>
        <button onClick={onClose}>Keep them</button>
        <button className="danger" onClick={andClose(() => work.revert())}>
          Discard them
        </button>
      </Dialog>
    );
  }
  if (doubt === "delete") {
    const remove = (): Promise<void> => work.remove().then(() => navigate("/workshop", { replace: true }));
    return (
      <Dialog key={doubt} title="Delete this design?" onClose={onClose}>
        <p className="quiet">
          <bdi>{draft.title}</bdi> goes for good
          {saved && ", and its link stops working. Tables that play it carry on"}.
        </p>
        <Refusal text={refusal} />
        <button onClick={onClose}>Keep it</button>
        <button className="danger" disabled={busy} onClick={() => run(remove)}>
          Delete the design
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title="This design" onClose={onClose}>
      <AboutField work={work} />
      <button onClick={andClose(onOpen)}>
        <FolderOpen aria-hidden /> Open files
      </button>
      <button onClick={andClose(() => download(draft))}>
        <Download aria-hidden /> Download
      </button>
      {work.isOwn() && (
        <button disabled={busy} onClick={() => run(() => work.saveCopy().then(onClose))}>
          <Copy aria-hidden /> Save a copy
        </button>
      )}
      {saved && work.isChanged() && (
        <button onClick={() => setDoubt("revert")}>
          <RotateCcw aria-hidden /> Discard changes
        </button>
      )}
      {(!saved || work.isOwn()) && (
        <button className="danger" onClick={() => setDoubt("delete")}>
          <Trash2 aria-hidden /> Delete
        </button>
      )}
      <Refusal text={refusal} />
    </Dialog>
  );
}

export function ClashDialog({ work }: { work: Work }): ReactNode {
  const changed = work.current().clash === "changed";
  const { run, busy, refusal } = useAttempt();
  return (
    <Dialog
      title={changed ? "Saved from elsewhere" : "Deleted from elsewhere"}
      onClose={() => work.dismiss()}
    >
      <p className="quiet">
        Another tab or device has {changed ? "saved" : "deleted"} this design since you opened it. Your
        version is still here.
      </p>
      <button className="primary" disabled={busy} onClick={() => run(() => work.saveCopy())}>
        {changed ? "Keep both: save mine as a copy" : "Save it as a new design"}
      </button>
      {changed && (
        <>
          <button className="danger" disabled={busy} onClick={() => run(() => work.overwrite())}>
            Replace the other with mine
          </button>
          <button className="danger" disabled={busy} onClick={() => work.revert()}>
            Discard mine
          </button>
        </>
      )}
      <Refusal text={refusal} />
    </Dialog>
  );
}
