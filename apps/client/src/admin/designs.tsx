import type { AdminDesign, Page } from "@wardroom/rooms/protocol";
import { PencilRuler } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { gameNamed } from "../games.ts";
import { Blank, Ledger } from "../records/ledger.tsx";
import { useAnswer } from "../records/use-answer.ts";
import { useQuery } from "../records/use-query.ts";
import { api } from "../shell/api.ts";
import { Deed } from "./deed.tsx";
import { SearchField } from "./search-field.tsx";

function DesignRow({ design, onChange }: { design: AdminDesign; onChange: () => void }): ReactNode {
  const { id, title, about, game, author } = design;
  return (
    <li>
      <div>
        <div className="row">
          <Link className="name-link" href={`/workshop/${id}`}>
            <bdi>{title}</bdi>
          </Link>
          {game && <span className="ledger-tag">{gameNamed(game).title}</span>}
        </div>
        <p className="quiet">
          By <bdi>{author.name}</bdi>
          {about && " · "}
          <bdi>{about}</bdi>
        </p>
      </div>
      <Deed
        verb="Unpublish"
        noun="design"
        subject={title}
        grave
        act={() => api("DELETE", `/admin/designs/${id}/published`).then(onChange)}
      >
        It leaves the gallery for good. Its author keeps it, and tables that use it play on.
      </Deed>
    </li>
  );
}

export function Designs(): ReactNode {
  const query = useQuery();
  const answer = useAnswer<Page<AdminDesign>>(`/admin/designs?${query.text}`);
  const title = query.get("search") ? "No published design matches" : "No designs are published";
  return (
    <>
      <div className="admin-tools">
        <SearchField label="Search by title or author" query={query} />
      </div>
      <Ledger
        answer={answer}
        query={query}
        blank={<Blank icon={<PencilRuler aria-hidden />} title={title} />}
      >
        {(designs) => (
          <ul aria-label="Published designs">
            {designs.map((design) => (
              <DesignRow key={design.id} design={design} onChange={answer.reload} />
            ))}
          </ul>
        )}
      </Ledger>
    </>
  );
}
