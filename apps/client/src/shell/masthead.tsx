import "./masthead.css";
import { PencilRuler, Trophy, UserRound } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { Link, useRoute } from "wouter";
import { LEADERBOARDS_PATH } from "../records/address.ts";
import crest from "./crest.svg";
import { later } from "./later.tsx";
import { SessionContext, VisitorContext } from "./session.ts";

const AccountPanel = later(async () => (await import("../account/account-panel.tsx")).AccountPanel);

export function Masthead(): ReactNode {
  const user = use(SessionContext)?.user;
  const visitor = use(VisitorContext);
  const [open, setOpen] = useState(false);
  const [inWorkshop] = useRoute("/workshop");
  const [atLeaderboards] = useRoute(`${LEADERBOARDS_PATH}/:game?`);
  return (
    <>
      <header className="masthead">
        <Link className="home" href="/">
          <img src={crest} alt="" />
          <span>Wardroom</span>
        </Link>
        <Link className="button" href={LEADERBOARDS_PATH} aria-current={atLeaderboards && "page"}>
          <Trophy aria-hidden /> <span>Leaderboards</span>
        </Link>
        <Link className="button" href="/workshop" aria-current={inWorkshop && "page"}>
          <PencilRuler aria-hidden /> <span>Workshop</span>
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
      {open && <AccountPanel onClose={() => setOpen(false)} />}
    </>
  );
}
