import "../puzzle/study.css";
import "./replay.css";
import type { Replay } from "@wardroom/games/words";
import { FileUp } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { useDrop } from "../../shell/use-drop.ts";
import { useFocusKeeper } from "../../table/focus-keeper.ts";
import { readRecord } from "./record-file.ts";
import { Stepper } from "./stepper.tsx";

/** Opens a GCG file, which never leaves the browser. */
export function ReplayPage(): ReactNode {
  const [opened, setOpened] = useState<{ replay: Replay; name: string; count: number }>();
  const screen = useRef<HTMLElement>(null);
  useFocusKeeper(screen, "page");
  const input = useRef<HTMLInputElement>(null);
  const { run, refusal } = useAttempt();

  function open(files: FileList | null): void {
    const [file, another] = files ?? [];
    if (!file) return;
    run(async () => {
      if (another) throw new Error("Open one game at a time.");
      const replay = await readRecord(file);
      setOpened((before) => ({ replay, name: file.name, count: (before?.count ?? 0) + 1 }));
    });
  }

  const held = useDrop(({ files }) => open(files));
  const choose = (): void => input.current?.click();
  return (
    <main ref={screen} className="page study">
      <Masthead />
      {opened ? (
        <Stepper key={opened.count} {...opened} refusal={refusal} onOpen={choose} />
      ) : (
        <section className="replay-welcome panel stack">
          <h1>Replay a game of Words</h1>
          <p className="quiet">
            Open a .gcg file, from Wardroom or another crossword program, or drop one on this page. Every
            score is worked out again. The file stays on your device.
          </p>
          <button className="primary" onClick={choose}>
            <FileUp aria-hidden /> Open a game
          </button>
          <Refusal text={refusal} />
        </section>
      )}
      {/* It has no `accept`, with which an iPhone greys out files of a type that it does not know. */}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          open(target.files);
          target.value = "";
        }}
      />
      {held && <p className="drop-zone">Drop it here to open it</p>}
    </main>
  );
}
