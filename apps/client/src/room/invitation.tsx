import "./invitation.css";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { renderSVG } from "uqr";
import { useSession } from "../shell/session.ts";
import { shareLink } from "./address.ts";

/** The link that brings a friend to `path`, to copy or to scan. */
export function Invitation({
  path,
  label = "Link to this room",
}: {
  path: string;
  label?: string;
}): ReactNode {
  const link = shareLink(path, useSession().shareUrl, location.origin);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  if (!link) {
    return (
      <p className="quiet">
        Only this computer can reach the server, so there is no link to share. Start it on a network, or with{" "}
        <code>--public-url</code>.
      </p>
    );
  }

  function copy(): void {
    field.current?.select();
    // `navigator.clipboard` does not exist over the plain HTTP of a LAN. This works everywhere.
    if (document.execCommand("copy")) setCopied(link);
  }

  return (
    <div className="invitation">
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`}
        alt="The link as a QR code"
      />
      <input ref={field} aria-label={label} value={link} readOnly onFocus={({ target }) => target.select()} />
      <button onClick={copy}>
        {copied === link ? <Check aria-hidden /> : <Copy aria-hidden />}
        {copied === link ? "Copied" : "Copy link"}
      </button>
    </div>
  );
}
