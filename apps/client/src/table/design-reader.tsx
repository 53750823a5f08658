import "./design-reader.css";
import type { DesignDraft } from "@wardroom/rooms/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Refusal } from "../shell/refusal.tsx";
import type { TableRoom } from "./table-state.ts";

interface Props {
  room: TableRoom;
  title: string;
  onClose: () => void;
}

/** The table's own copy of its design. The lines are numbered, because the log names one when a script fails. */
export function DesignReader({ room, title, onClose }: Props): ReactNode {
  const [design, setDesign] = useState<DesignDraft>();
  const { run, busy, refusal } = useAttempt();
  useEffect(() => run(() => room.request<object, DesignDraft>("design", {}).then(setDesign)), [room, run]);

  return (
    <Dialog title={title} wide onClose={onClose}>
      {busy && <p className="quiet">Fetching the design…</p>}
      <Refusal text={refusal} />
      {design?.about && <p className="design-about quiet">{design.about}</p>}
      {design?.files.map(({ path, text }) => (
        <section key={path} className="design-file" aria-label={path}>
          <h3>{path}</h3>
          <div tabIndex={0}>
            <pre aria-hidden>
              {text
                .trimEnd()
                .split("\n")
                .map((_, line) => line + 1)
                .join("\n")}
            </pre>
            <pre>{text.trimEnd()}</pre>
          </div>
        </section>
      ))}
    </Dialog>
  );
}
