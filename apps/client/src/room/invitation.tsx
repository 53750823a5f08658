import "./invitation.css";
import { type ReactNode, useRef } from "react";
import { renderSVG } from "uqr";
import { siteUrl } from "../shell/base-path.ts";
import { CopyButton } from "../shell/copy-button.tsx";
import { useHouse } from "../shell/session.ts";
import { shareLink } from "./address.ts";

/** The link that brings a friend to `path`, to copy or to scan. */
export function Invitation({
  path,
  label = "Link to this room",
}: {
  path: string;
  label?: string;
}): ReactNode {
  const link = shareLink(path, useHouse().shareUrl, siteUrl());
  const field = useRef<HTMLInputElement>(null);

  if (!link) {
    return (
      <p className="quiet">
        Only this computer can reach the server, so there is no link to share. Start it on a network, or with{" "}
        <code>--public-url</code>.
      </p>
    );
  }

  return (
    <div className="invitation">
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`}
        alt="The link as a QR code"
      />
      <input ref={field} aria-label={label} value={link} readOnly onFocus={({ target }) => target.select()} />
      <CopyButton field={field} text={link} label="Copy link" />
    </div>
  );
}
