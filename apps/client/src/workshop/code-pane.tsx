import { redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import { EditorView } from "@codemirror/view";
import type { Place, Source } from "@wardroom/skit";
import { Redo2, Search, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { IconButton } from "../shell/icon-button.tsx";
import { Problems } from "./check/problems.tsx";
import type { Check } from "./check/use-check.ts";
import { completion } from "./editor/completion.ts";
import { Editor } from "./editor/editor.ts";
import { Mount } from "./editor/mount.tsx";
import { FileTabs } from "./files/file-tabs.tsx";
import { withFiles } from "./files/names.ts";
import type { Work } from "./work/work.ts";

/** The file on show, and the place last jumped to: in it, or in the standard game. */
export interface Focus {
  path?: string;
  place?: Place;
  standard?: Place;
}

interface Props {
  work: Work;
  files: Source;
  check: Check;
  focus: Focus;
  onFocus: (focus: Focus) => void;
  onJump: (place: Place) => void;
}

function editorFor(work: Work): Editor {
  const files = (): Source => work.current().draft.files;
  return new Editor(
    (shown) => [
      completion(() => ({ files: files(), path: shown() })),
      EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
    ],
    (file) => work.edit({ files: [...withFiles(files(), [file])] }),
  );
}

export function CodePane({ work, files, check, focus, onFocus, onJump }: Props): ReactNode {
  const [editor] = useState(() => editorFor(work));
  const shown = (files.find(({ path }) => path === focus.path) ?? files[0])?.path ?? "";
  // At once, because a later effect could bring text that the next keystroke has already changed.
  useLayoutEffect(() => editor.show(files, shown), [editor, files, shown]);
  useEffect(() => {
    if (check.files === files) editor.underline(check.problem);
  }, [editor, check, files, shown]);
  useEffect(() => focus.place && editor.jump(focus.place), [editor, focus]);

  return (
    <section className="code-pane" aria-label="Code">
      <div className="tools">
        <FileTabs
          files={files}
          shown={shown}
          faulty={check.problem?.file}
          onShow={(path) => onFocus({ path })}
          onRename={(from, to) => editor.rename(from, to)}
          onChange={(next, path) => {
            work.edit({ files: [...next] });
            onFocus({ path });
          }}
        />
        <IconButton label="Undo" onClick={() => editor.run(undo)}>
          <Undo2 />
        </IconButton>
        <IconButton label="Redo" onClick={() => editor.run(redo)}>
          <Redo2 />
        </IconButton>
        <IconButton label="Search" onClick={() => editor.run(openSearchPanel)}>
          <Search />
        </IconButton>
      </div>
      <Mount editor={editor} />
      <Problems check={check} onJump={onJump} />
    </section>
  );
}
