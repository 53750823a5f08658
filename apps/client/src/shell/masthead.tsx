import "./masthead.css";
import { UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { AccountDialog } from "../account/account-dialog.tsx";
import crest from "./crest.svg";
import { useSession } from "./session.ts";

export function Masthead(): ReactNode {
  const { user } = useSession();
  const [open, setOpen] = useState(false);
  return (
    <>
      <header className="masthead">
        <Link href="/">
          <img src={crest} alt="" />
          Wardroom
        </Link>
        <button aria-label={`Account: ${user.name}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <UserRound aria-hidden />
          <bdi className="clipped">{user.name}</bdi>
        </button>
      </header>
      {open && <AccountDialog onClose={() => setOpen(false)} />}
    </>
  );
}
