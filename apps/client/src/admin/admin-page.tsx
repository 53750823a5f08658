import "./admin.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useQuery } from "../records/use-query.ts";
import { Doorway } from "../shell/doorway.tsx";
import { Masthead } from "../shell/masthead.tsx";
import { useSession } from "../shell/session.ts";
import { Designs } from "./designs.tsx";
import { NoticeForm } from "./notice-form.tsx";
import { Rooms } from "./rooms.tsx";
import { Users } from "./users.tsx";

const TABS = [
  { name: "rooms", title: "Rooms", Panel: Rooms },
  { name: "users", title: "Users", Panel: Users },
  { name: "designs", title: "Designs", Panel: Designs },
  { name: "notice", title: "Notice", Panel: NoticeForm },
] as const;

export function AdminPage(): ReactNode {
  const { role } = useSession();
  const wanted = useQuery().get("tab");
  const tab = TABS.find(({ name }) => name === wanted) ?? TABS[0];
  if (role !== "admin") {
    return (
      <Doorway title="Admins only" text="This page is for the people who run this server.">
        <Link className="button" href="/">
          Back to the lobby
        </Link>
      </Doorway>
    );
  }
  return (
    <main className="page admin">
      <Masthead />
      <h1>Admin</h1>
      <nav className="ledger-tabs" aria-label="Admin">
        {TABS.map(({ name, title }) => (
          <Link key={name} href={`/admin?tab=${name}`} aria-current={name === tab.name && "page"}>
            {title}
          </Link>
        ))}
      </nav>
      <tab.Panel />
    </main>
  );
}
