import { MAX_DESIGN_TITLE_LENGTH } from "@wardroom/rooms/protocol";
import type { Source } from "@wardroom/skit";
import { ArrowLeft, Copy, Download, Ellipsis, FolderOpen, Play, Save, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link } from "wouter";
import { useNewRoom } from "../lobby/new-room.ts";
import { useAttempt } from "../shell/attempt.ts";
import { IconButton } from "../shell/icon-button.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { useSession } from "../shell/session.ts";
import { ClashDialog, MoreDialog, ShareDialog } from "./dialogs.tsx";
import { download } from "./files/download.ts";
import { kindOf } from "./kinds/index.ts";
import type { Work } from "./work/work.ts";

function standingOf(work: Work): string {
  const { saved } = work.current();
  if (!saved) return "Not saved yet";
  if (work.isChanged()) return "Unsaved changes";
  if (!work.isOwn()) return "";
  return saved.published ? "Saved and published" : "Saved";
}

export function BenchBar({ work, onOpen }: { work: Work; onOpen: () => void }): ReactNode {
  const { draft, saved, clash } = work.current();
  const [dialog, setDialog] = useState<"share" | "more">();
  const [unplayable, setUnplayable] = useState<Source>();
  const { run, busy, refusal } = useAttempt();
  const { mayCreateRooms, policy } = useSession();
  const room = useNewRoom();
  const foreign = saved && !work.isOwn();
  const close = (): void => setDialog(undefined);

  function save(): void {
    if (!busy) run(() => (work.isOwn() ? work.settle() : work.save()));
  }

  async function share(): Promise<void> {
    if (await work.settle()) setDialog("share");
  }

  async function play(): Promise<void> {
    if (!mayCreateRooms)
      throw new Error(`Only ${policy.roomCreators} can start games here. Share the design with one.`);
    const design = await work.settle();
    if (!design) return;
    if (!design.game) return setUnplayable(work.current().draft.files);
    room.open({ game: design.game, options: kindOf(design.game).roomOptions(design.id) }, { seat: 0 });
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    if (!event.repeat && !clash) save();
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);

  return (
    <header className="bench-bar">
      <Link
        className="button back"
        href="/workshop"
        aria-label="Back to the workshop"
        title="Back to the workshop"
      >
        <ArrowLeft aria-hidden />
      </Link>
      <input
        aria-label="Title"
        placeholder="Give it a title"
        value={draft.title}
        maxLength={MAX_DESIGN_TITLE_LENGTH}
        onChange={({ target }) => work.edit({ title: target.value })}
      />
      <IconButton label="Open files" className="roomy" onClick={onOpen}>
        <FolderOpen />
      </IconButton>
      <IconButton label="Download" className="roomy" onClick={() => download(draft)}>
        <Download />
      </IconButton>
      <IconButton label="More" aria-haspopup="dialog" onClick={() => setDialog("more")}>
        <Ellipsis />
      </IconButton>
      <div className="actions">
        <p className="quiet" role="status">
          {busy ? "Saving…" : standingOf(work)}
        </p>
        <button disabled={busy} onClick={save}>
          {foreign ? <Copy aria-hidden /> : <Save aria-hidden />} {foreign ? "Save a copy" : "Save"}
        </button>
        <button disabled={busy} onClick={() => run(share)}>
          <Share2 aria-hidden /> Share
        </button>
        <button
          className="primary"
          disabled={busy || (mayCreateRooms && room.busy)}
          onClick={() => run(play)}
        >
          <Play aria-hidden /> Play
        </button>
      </div>
      <Refusal text={refusal ?? (mayCreateRooms ? room.refusal : undefined)} />
      {unplayable === draft.files && (
        <Refusal text="It is saved, but it cannot be played until its error is mended." />
      )}
      {clash && <ClashDialog work={work} />}
      {dialog === "share" && <ShareDialog work={work} onClose={close} />}
      {dialog === "more" && <MoreDialog work={work} onOpen={onOpen} onClose={close} />}
    </header>
  );
}
