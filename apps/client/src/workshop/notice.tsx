import type { ReactNode } from "react";
import type { Work } from "./work/work.ts";

/** What the user should know about whose design this is, and where their changes are. */
export function Notice({ work }: { work: Work }): ReactNode {
  const { saved, revision, restored, atRisk } = work.current();
  if (atRisk) {
    return (
      <p className="notice refusal" role="alert">
        This browser cannot keep your changes. Save or download them before you leave.
      </p>
    );
  }
  if (restored && work.isChanged()) {
    return (
      <p className="notice">
        Your unsaved changes are back.{" "}
        {work.isOwn() &&
          saved?.revision !== revision &&
          "The design has been saved from elsewhere since you made them."}
      </p>
    );
  }
  if (!saved || work.isOwn()) return undefined;
  return (
    <p className="notice">
      <b>
        {saved.author ? (
          <>
            By <bdi>{saved.author.name}</bdi>.
          </>
        ) : (
          "An example."
        )}
      </b>{" "}
      <bdi>{saved.about}</bdi>{" "}
      <span className="quiet">
        {work.isChanged() ? "You are editing your own copy." : "Edit it to make your own copy."}
      </span>
    </p>
  );
}
