import { MAX_DESIGN_TITLE_LENGTH } from "@wardroom/rooms/protocol";
import type { Source } from "@wardroom/skit";
import { FileUp, FolderOpen } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useLocation } from "wouter";
import { useAttempt } from "../../shell/attempt.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { useSession } from "../../shell/session.ts";
import { useDrop } from "../../shell/use-drop.ts";
import { designPath, newId } from "../address.ts";
import { check } from "../check/checker.ts";
import { Drawer } from "../work/drawer.ts";
import { droppedFiles } from "./dropped.ts";
import { stemOf, withFiles, withMain } from "./names.ts";
import { checkSize, findMains, type Picked, readPicked } from "./opening.ts";

interface Props {
  open: boolean;
  onToggle: (open: boolean) => void;
  /** The design in the editor, if there is one. `show` is the file to turn to. */
  into?: { files: Source; onChange: (files: Source, show: string) => void };
}

interface Found {
  files: Source;
  mains: string[];
  whole: boolean;
  main: string;
}

function Picker({ folder, onPick }: { folder?: true; onPick: (picked: Picked[]) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>
        {folder ? <FolderOpen aria-hidden /> : <FileUp aria-hidden />}
        {folder ? "Choose a folder" : "Choose files"}
      </button>
      {/* It has no `accept`, with which an iPhone greys out files of a type that it does not know. */}
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(folder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          onPick(
            Array.from(target.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file })),
          );
          target.value = "";
        }}
      />
    </>
  );
}

/** Opens files from the user's computer, picked in its dialog or dropped anywhere on the page. */
export function Opener({ open, onToggle, into }: Props): ReactNode {
  const { user } = useSession();
  const [, navigate] = useLocation();
  const [found, setFound] = useState<Found>();
  const { run, busy, refusal } = useAttempt();

  function close(): void {
    setFound(undefined);
    run(() => Promise.resolve(onToggle(false)));
  }

  function openAsNew({ files, main }: Found): void {
    const id = newId();
    const draft = {
      title: stemOf(main).slice(0, MAX_DESIGN_TITLE_LENGTH),
      about: "",
      files: [...withMain(files, main)],
    };
    if (!new Drawer(user.id).put({ id, draft, revision: 0 }))
      throw new Error(
        "This browser has no room for unsaved work. Start a new design, and add the files to it.",
      );
    navigate(designPath(id));
  }

  function add({ files, main, whole }: Found): void {
    const all = withFiles(into?.files ?? [], files);
    checkSize(all);
    into?.onChange(whole ? withMain(all, main) : all, main);
    close();
  }

  function read(picked: Picked[] | Promise<Picked[]>): void {
    onToggle(true);
    setFound(undefined);
    run(async () => {
      const files = await readPicked(await picked);
      const { mains, whole } = await findMains(
        files,
        async (main) => !(await check({ files: withMain(files, main), seed: 0 })).problem,
      );
      const next = { files, mains, whole, main: mains[0] ?? "" };
      if (into || mains.length > 1) setFound(next);
      else openAsNew(next);
    });
  }

  const held = useDrop((drop) => read(droppedFiles(drop)));
  if (!open) return held && <p className="drop-zone">Drop it here to open it</p>;

  const attempt = (action: (found: Found) => void) => () =>
    run(() => Promise.resolve(found).then((it) => it && action(it)));
  const replaced = into?.files.filter(({ path, text }) =>
    found?.files.some((file) => file.path === path && file.text !== text),
  );
  return (
    <Dialog title="Open from your device" onClose={close}>
      {!found && (
        <>
          <p className="quiet" role="status">
            {busy
              ? "Reading…"
              : "Choose .skit files, a zip of them or their folder. Or drop them on the page."}
          </p>
          <Picker onPick={read} />
          <Picker folder onPick={read} />
        </>
      )}
      {found && found.mains.length === 1 && (
        <p>
          <b>{found.main}</b>
          {found.files.length > 1 && ` and ${found.files.length - 1} more`}
        </p>
      )}
      {found && found.mains.length > 1 && (
        <label>
          {found.whole
            ? "More than one of these is a whole design."
            : "None of these can be played as it stands."}{" "}
          Which is the main file?
          <select value={found.main} onChange={({ target }) => setFound({ ...found, main: target.value })}>
            {found.mains.map((path) => (
              <option key={path} value={path}>
                {path}
              </option>
            ))}
          </select>
        </label>
      )}
      {found && (
        <button className="primary" onClick={attempt(openAsNew)}>
          Open as a new design
        </button>
      )}
      {found && into && (
        <>
          <button onClick={attempt(add)}>Add to this design</button>
          <p className="quiet">
            A new design leaves this one as it is.
            {found.whole &&
              found.main !== into.files[0]?.path &&
              ` Adding makes ${found.main} the main file.`}
            {replaced &&
              replaced.length > 0 &&
              ` Adding replaces the text of ${replaced.map(({ path }) => path).join(", ")}, which Undo brings back.`}
          </p>
        </>
      )}
      <Refusal text={refusal} />
    </Dialog>
  );
}
