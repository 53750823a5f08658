import { type SharedPuzzle, TODAY } from "@wardroom/rooms/protocol";
import { type ReactNode, useRef } from "react";
import { shareLink } from "../../room/address.ts";
import { Invitation } from "../../room/invitation.tsx";
import { siteUrl } from "../../shell/base-path.ts";
import { CopyButton } from "../../shell/copy-button.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { useHouse } from "../../shell/session.ts";
import { embedPath, puzzlePath, snippetOf } from "./address.ts";

interface WayProps {
  id: string;
  heading: string;
  about: string;
  /** The frame's, for those who cannot see it. */
  title: string;
}

function Way({ id, heading, about, title }: WayProps): ReactNode {
  const link = shareLink(embedPath(id), useHouse().shareUrl, siteUrl());
  const field = useRef<HTMLTextAreaElement>(null);
  const snippet = link && snippetOf(link, title);
  return (
    <section className="stack" aria-label={heading}>
      <div>
        <h3>{heading}</h3>
        <p className="quiet">{about}</p>
      </div>
      <Invitation path={puzzlePath(id)} label="Link" />
      {snippet && (
        <>
          <label>
            Snippet for a blog
            <textarea
              ref={field}
              rows={5}
              value={snippet}
              readOnly
              onFocus={({ target }) => target.select()}
            />
          </label>
          <CopyButton field={field} text={snippet} label="Copy snippet" />
        </>
      )}
    </section>
  );
}

export function ShareDialog({ puzzle, onClose }: { puzzle: SharedPuzzle; onClose: () => void }): ReactNode {
  const isSecure = (useHouse().shareUrl ?? location.origin).startsWith("https:");
  return (
    <Dialog title="Share the puzzle" wide={puzzle.day !== null} onClose={onClose}>
      <div className="puzzle-ways">
        <Way
          id={puzzle.id}
          heading="This puzzle"
          about="Always this position."
          title={`Words puzzle: ${puzzle.title}`}
        />
        {puzzle.day !== null && (
          <Way
            id={TODAY}
            heading="Today's puzzle"
            about="A new position every day."
            title="Today's Words puzzle"
          />
        )}
      </div>
      <p className={isSecure ? "quiet" : "puzzle-warning"}>
        An HTTPS blog needs an HTTPS server
        {isSecure
          ? ", as this one is"
          : ". This one uses plain HTTP, so browsers will not show its puzzles there"}
        .
      </p>
    </Dialog>
  );
}
