import type { Source } from "@wardroom/skit";
import { FilePen, Plus, Star, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Dialog } from "../../shell/dialog.tsx";
import { IconButton } from "../../shell/icon-button.tsx";
import { LineForm } from "../../shell/line-form.tsx";
import { keyFor, pathFor, withMain } from "./names.ts";
import { checkSize } from "./opening.ts";

const MAX_NAME_LENGTH = 100;

interface Props {
  files: Source;
  shown: string;
  /** The file with an error. */
  faulty: string | undefined;
  onShow: (path: string) => void;
  onChange: (files: Source, show: string) => void;
  onRename: (from: string, to: string) => void;
}

function newFile(path: string): string {
  const key = keyFor(path);
  const target = path.replace(/(__value__)?\.skit$/, "");
  return `// Use this file by starting the main one with:\n// @import ./${target} as ${key}\n${key}: {\n  \n}\n`;
}

export function FileTabs({ files, shown, faulty, onShow, onChange, onRename }: Props): ReactNode {
  const [dialog, setDialog] = useState<"add" | "change" | "delete">();
  const main = files[0]?.path;
  const current = useRef<HTMLButtonElement>(null);
  useEffect(
    () => void current.current?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [shown, main],
  );
  const close = (): void => setDialog(undefined);
  const others = files.filter(({ path }) => path !== shown);

  function change(next: Source, show: string): void {
    onChange(next, show);
    close();
  }

  function add(name: string): void {
    const path = pathFor(name, files);
    const next = [...files, { path, text: newFile(path) }];
    checkSize(next);
    change(next, path);
  }

  function rename(name: string): void {
    const path = pathFor(name, others);
    onRename(shown, path);
    change(
      files.map((file) => (file.path === shown ? { ...file, path } : file)),
      path,
    );
  }

  return (
    <>
      <nav className="tabs" aria-label="Files">
        {files.map(({ path }, at) => (
          <button
            key={path}
            ref={path === shown ? current : undefined}
            className={path === faulty ? "faulty" : undefined}
            aria-current={path === shown}
            onClick={() => onShow(path)}
          >
            {at === 0 && files.length > 1 && <Star aria-label="Main file:" />}
            {path}
          </button>
        ))}
      </nav>
      <IconButton label="Add a file" onClick={() => setDialog("add")}>
        <Plus />
      </IconButton>
      <IconButton label="Rename or delete this file" onClick={() => setDialog("change")}>
        <FilePen />
      </IconButton>
      {dialog === "add" && (
        <Dialog title="Add a file" onClose={close}>
          <LineForm
            label="File name"
            action="Add"
            maxLength={MAX_NAME_LENGTH}
            onSubmit={(name) => Promise.resolve(name).then(add)}
          />
        </Dialog>
      )}
      {dialog === "change" && (
        <Dialog title={shown} onClose={close}>
          <LineForm
            label="File name"
            action="Rename"
            initial={shown}
            maxLength={MAX_NAME_LENGTH}
            onSubmit={(name) => Promise.resolve(name).then(rename)}
          />
          {main === shown ? (
            <p className="quiet">This is the main file, where the design starts.</p>
          ) : (
            <button onClick={() => change(withMain(files, shown), shown)}>
              <Star aria-hidden /> Make it the main file
            </button>
          )}
          {others.length > 0 && (
            <button className="danger" onClick={() => setDialog("delete")}>
              <Trash2 aria-hidden /> Delete this file
            </button>
          )}
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog title={`Delete ${shown}?`} onClose={close}>
          <p className="quiet">Its text goes with it, and Undo will not bring it back.</p>
          <button onClick={close}>Keep it</button>
          <button className="danger" onClick={() => change(others, others[0]?.path ?? "")}>
            Delete the file
          </button>
        </Dialog>
      )}
    </>
  );
}
