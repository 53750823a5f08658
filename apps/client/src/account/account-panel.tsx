import "./account-panel.css";
import { Check, Download, LogOut, ScrollText, Shield, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { profilePath } from "../records/address.ts";
import { withBase } from "../shell/base-path.ts";
import { Dialog } from "../shell/dialog.tsx";
import { useSession } from "../shell/session.ts";
import { Form, NameField, PasswordField } from "./form.tsx";

const ROLES = { guest: "a guest", player: "a member", admin: "an admin" };

function Register({ onDone }: { onDone: () => Promise<void> }): ReactNode {
  const { user, policy, passwordLength } = useSession();
  if (!policy.registration) return <p className="quiet">Registration is closed on this server.</p>;
  return (
    <Form path="/members" submit="Register" onDone={onDone}>
      <p className="quiet">Register to keep your name and your games, and to sign in on other devices.</p>
      <NameField label="Username" autoComplete="username" initial={user.name} />
      <PasswordField label="Password" name="password" length={passwordLength} />
    </Form>
  );
}

function ChangePassword({ onDone }: { onDone: () => void }): ReactNode {
  const { user, passwordLength } = useSession();
  return (
    <Form path="/password" submit="Change password" onDone={onDone}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={user.name} />
      <PasswordField label="Current password" name="oldPassword" />
      <PasswordField label="New password" name="newPassword" length={passwordLength} />
    </Form>
  );
}

function GuestWarning({ onStay }: { onStay: () => void }): ReactNode {
  const { signOut } = useSession();
  return (
    <>
      <p role="alert">A guest cannot sign in again. If you sign out, you lose your seats and your games.</p>
      <div className="row">
        <button onClick={onStay} autoFocus>
          Stay
        </button>
        <button className="danger" onClick={signOut}>
          Sign out and lose my games
        </button>
      </div>
    </>
  );
}

function DeleteAccount({ onStay }: { onStay: () => void }): ReactNode {
  const { user, refresh } = useSession();
  return (
    <>
      <p role="alert">
        Your ratings, your designs and the games that only you played are deleted for good, and your name is
        freed. Other people keep their games with you.
      </p>
      <Form path="/account" method="DELETE" submit="Delete my account for good" onDone={refresh}>
        <input hidden readOnly autoComplete="username" value={user.name} />
        <PasswordField label="Password" name="password" />
      </Form>
      <button onClick={onStay} autoFocus>
        Keep my account
      </button>
    </>
  );
}

export function AccountPanel({ onClose }: { onClose: () => void }): ReactNode {
  const { user, role, refresh, signOut } = useSession();
  const [news, setNews] = useState<string>();
  const [leaving, setLeaving] = useState(false);

  if (leaving && role !== "guest") {
    return (
      <Dialog title="Delete your account?" onClose={onClose}>
        <DeleteAccount onStay={() => setLeaving(false)} />
      </Dialog>
    );
  }
  if (leaving) {
    return (
      <Dialog title="Sign out?" onClose={onClose}>
        <GuestWarning onStay={() => setLeaving(false)} />
      </Dialog>
    );
  }
  return (
    <Dialog title="Your account" onClose={onClose}>
      <p className="account-holder">
        You are <bdi>{user.name}</bdi>, {ROLES[role]}.
      </p>
      <div className="account-actions">
        <Link className="button" href={profilePath(user.id)} onClick={onClose}>
          <ScrollText aria-hidden /> Your profile
        </Link>
        {role === "admin" && (
          <Link className="button" href="/admin" onClick={onClose}>
            <Shield aria-hidden /> Admin
          </Link>
        )}
      </div>
      {news ? (
        <p className="account-news" role="status">
          <Check aria-hidden /> {news}
        </p>
      ) : role === "guest" ? (
        <Register onDone={() => refresh().then(() => setNews("You are registered, and keep your games."))} />
      ) : (
        <ChangePassword onDone={() => setNews("Password changed. Your other devices are signed out.")} />
      )}
      {role !== "guest" && (
        <div className="account-actions">
          <a className="button" href={withBase("/api/account/data")} download>
            <Download aria-hidden /> Download my data
          </a>
          <button onClick={() => setLeaving(true)}>
            <Trash2 aria-hidden /> Delete account
          </button>
        </div>
      )}
      <button onClick={role === "guest" ? () => setLeaving(true) : signOut}>
        <LogOut aria-hidden /> Sign out
      </button>
    </Dialog>
  );
}
