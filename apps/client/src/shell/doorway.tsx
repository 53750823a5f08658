import "./doorway.css";
import type { ReactNode } from "react";
import crest from "./crest.svg";

/** A whole screen with one thing to say. */
export function Doorway({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="doorway">
      <div className="panel">
        <img src={crest} alt="" />
        <h1>{title}</h1>
        <p className="quiet">{text}</p>
        {children}
      </div>
    </main>
  );
}

export function Waiting({ text }: { text: string }): ReactNode {
  return (
    <main className="doorway waiting" role="status">
      <img src={crest} alt="" />
      <p className="quiet">{text}</p>
    </main>
  );
}
