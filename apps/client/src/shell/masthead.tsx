import "./masthead.css";
import { PencilRuler, UserRound } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { Link, useRoute } from "wouter";
import { AccountDialog } from "../account/account-dialog.tsx";
import crest from "./crest.svg";
import { SessionContext, VisitorContext } from "./session.ts";

export function Masthead(): ReactNode {
  const user = use(SessionContext)?.user;
  const visitor = use(VisitorContext);
  const [open, setOpen] = useState(false);
  const [inWorkshop] = useRoute("/workshop");
  return (
    <>
      <header className="masthead">
        <Link className="home" href="/">
          <img src={crest} alt="" />
          <span>Wardroom</span>
        </Link>
        <Link className="button" href="/workshop" aria-current={inWorkshop && "page"}>
          <PencilRuler aria-hidden /> Workshop
        </Link>
        {user ? (
          <button aria-label={`Account: ${user.name}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
            <UserRound aria-hidden />
            <bdi className="clipped">{user.name}</bdi>
          </button>
        ) : (
          <button onClick={visitor?.signIn}>
            <UserRound aria-hidden /> Sign in
          </button>
        )}
      </header>
      {open && <AccountDialog onClose={() => setOpen(false)} />}
    </>
  );
}
