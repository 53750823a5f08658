import { openSearchPanel } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Place } from "@wardroom/skit";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../shell/icon-button.tsx";
import { Editor } from "./editor/editor.ts";
import { Mount } from "./editor/mount.tsx";

const READ_ONLY = [
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({
    "aria-label": "The standard game's source",
    inputmode: "none",
    tabindex: "0",
  }),
];

/** The source of what a design changes, to read and to copy from. */
export function Standard({ text, place }: { text: string; place: Place | undefined }): ReactNode {
  const [editor] = useState(() => new Editor(() => READ_ONLY));
  useEffect(() => editor.show([{ path: "", text }], ""), [editor, text]);
  useEffect(() => place && editor.jump(place), [editor, place]);
  return (
    <>
      <div className="tools">
        <p className="quiet">Every key that a design can set, with its usual value.</p>
        <IconButton label="Search the standard game" onClick={() => editor.run(openSearchPanel)}>
          <Search />
        </IconButton>
      </div>
      <Mount editor={editor} />
    </>
  );
}
