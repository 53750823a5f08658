import "./masthead.css";
import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import crest from "./crest.svg";
import { useSession } from "./session.ts";

export function Masthead(): ReactNode {
  const { user } = useSession();
  return (
    <header className="masthead">
      <Link href="/">
        <img src={crest} alt="" />
        Wardroom
      </Link>
      <p>
        <UserRound aria-hidden />
        <bdi className="clipped">{user.name}</bdi>
      </p>
    </header>
  );
}
