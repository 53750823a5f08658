import type { AdminUser, Page } from "@wardroom/rooms/protocol";
import { UserRoundPlus, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form, NameField, PasswordField } from "../account/form.tsx";
import { PlayerName } from "../records/figures.tsx";
import { Blank, Ledger } from "../records/ledger.tsx";
import { useAnswer } from "../records/use-answer.ts";
import { useQuery } from "../records/use-query.ts";
import { api } from "../shell/api.ts";
import { Dialog } from "../shell/dialog.tsx";
import { useSession } from "../shell/session.ts";
import { Deed } from "./deed.tsx";
import { SearchField } from "./search-field.tsx";

const ROLES = { guest: "Guest", player: "Member", admin: "Admin" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function AddUser({ onAdded, onClose }: { onAdded: () => void; onClose: () => void }): ReactNode {
  const { passwordLength } = useSession();
  return (
    <Dialog title="Add a user" onClose={onClose}>
      <Form path="/admin/users" submit="Add" onDone={onAdded}>
        <NameField label="Username" autoComplete="off" />
        <PasswordField label="Password" name="password" length={passwordLength} />
        <label>
          Role
          <select name="role">
            <option value="player">{ROLES.player}</option>
            <option value="admin">{ROLES.admin}</option>
          </select>
        </label>
      </Form>
    </Dialog>
  );
}

function UserRow({ user, onChange }: { user: AdminUser; onChange: () => void }): ReactNode {
  const { id, name, role, createdAt, bannedAt } = user;
  const isSelf = useSession().user.id === id;
  return (
    <li>
      <div>
        <div className="row">
          <PlayerName userId={id} name={name} />
          <span className={role === "admin" ? "ledger-tag brass" : "ledger-tag"}>{ROLES[role]}</span>
          {bannedAt && <span className="ledger-tag bad">Banned</span>}
        </div>
        <p className="quiet">
          Came aboard {WHEN.format(new Date(createdAt))}
          {bannedAt && ` · banned ${WHEN.format(new Date(bannedAt))}`}
        </p>
      </div>
      {!isSelf && (
        <Deed
          verb={bannedAt ? "Unban" : "Ban"}
          noun="user"
          subject={name}
          grave={!bannedAt}
          act={() => api("PUT", `/admin/users/${id}/banned`, { banned: !bannedAt }).then(onChange)}
        >
          {bannedAt
            ? "They can come back to their seats, their games and their ratings."
            : "They are sent out of every room at once, and cannot come back under this account until you unban them."}
        </Deed>
      )}
    </li>
  );
}

export function Users(): ReactNode {
  const query = useQuery();
  const answer = useAnswer<Page<AdminUser>>(`/admin/users?${query.text}`);
  const [adding, setAdding] = useState(false);

  function showAdded(): void {
    setAdding(false);
    // The newest user heads the whole list.
    for (const name of ["search", "only"]) query.set(name, "");
    answer.reload();
  }

  return (
    <>
      <div className="admin-tools">
        <SearchField label="Search by name" query={query} />
        <select
          aria-label="Show"
          value={query.get("only")}
          onChange={({ target }) => query.set("only", target.value)}
        >
          <option value="">Everyone</option>
          <option value="members">Members</option>
          <option value="guests">Guests</option>
          <option value="banned">Banned</option>
        </select>
        <button className="primary" aria-haspopup="dialog" onClick={() => setAdding(true)}>
          <UserRoundPlus aria-hidden /> Add a user
        </button>
      </div>
      <Ledger
        answer={answer}
        query={query}
        blank={<Blank icon={<UsersRound aria-hidden />} title="Nobody matches" />}
      >
        {(users) => (
          <ul aria-label="Users">
            {users.map((user) => (
              <UserRow key={user.id} user={user} onChange={answer.reload} />
            ))}
          </ul>
        )}
      </Ledger>
      {adding && <AddUser onAdded={showAdded} onClose={() => setAdding(false)} />}
    </>
  );
}
