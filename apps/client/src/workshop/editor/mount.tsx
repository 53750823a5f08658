import { type ReactNode, useCallback } from "react";
import type { Editor } from "./editor.ts";

/** Holds an editor, and ends it when it goes. */
export function Mount({ editor }: { editor: Editor }): ReactNode {
  const hold = useCallback(
    (parent: HTMLDivElement) => {
      parent.append(editor.element);
      return () => editor.destroy();
    },
    [editor],
  );
  return <div ref={hold} className="editor-mount" />;
}
