import type { ReactNode } from "react";
import { Link } from "wouter";
import { Dialog } from "../shell/dialog.tsx";
import { designPath, newId } from "./address.ts";
import { Cover } from "./cover.tsx";
import { KINDS } from "./kinds/index.ts";

export function NewDesign({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Which game?" onClose={onClose}>
      <div className="shelf stack">
        {KINDS.map(({ game, title, pitch, template }) => (
          <Link key={game} className="panel" href={designPath(newId(game))}>
            <Cover id={game} files={template.files} />
            <div>
              <h3>{title}</h3>
              <p className="about quiet">{pitch}</p>
            </div>
          </Link>
        ))}
      </div>
    </Dialog>
  );
}
