import type { ReactNode } from "react";
import { Link } from "wouter";
import { Dialog } from "../shell/dialog.tsx";
import { designPath, newId } from "./address.ts";
import { Cover } from "./cover.tsx";
import { TEMPLATES } from "./kinds/index.ts";

export function NewDesign({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="What will you make?" wide onClose={onClose}>
      <div className="shelf">
        <ul>
          {TEMPLATES.map(({ name, title, pitch, draft }) => (
            <li key={name}>
              <Link className="panel" href={designPath(newId(name))}>
                <Cover id={name} files={draft.files} />
                <div>
                  <h3>{title}</h3>
                  <p className="about quiet">{pitch}</p>
                </div>
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
