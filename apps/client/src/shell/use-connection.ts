import { use, useEffect, useState } from "react";
import { InboxContext } from "../post/inbox.ts";
import { type Connection, type Entry, stayConnected } from "./connection.ts";
import { useSession } from "./session.ts";

/** Connected for as long as the component is shown. `entry` must keep its identity. */
export function useConnection<State>(entry: Entry<State>): Connection<State> {
  const [connection, setConnection] = useState<Connection<State>>({ status: "connecting" });
  const inbox = use(InboxContext);
  useEffect(() => {
    const leaving = new AbortController();
    const listen: Entry<State>["listen"] = (room, ready) => {
      inbox?.listen(room);
      entry.listen(room, ready);
    };
    void stayConnected({ ...entry, listen }, setConnection, leaving.signal);
    return () => leaving.abort();
  }, [entry, inbox]);

  // The server also closes a socket when its user is renamed or signed out.
  const { refresh } = useSession();
  const lost = connection.status === "reconnecting" || connection.status === "closed";
  useEffect(() => {
    if (lost) refresh().catch(() => undefined);
  }, [lost, refresh]);
  return connection;
}
