import { useEffect, useState } from "react";
import { type Connection, type Entry, stayConnected } from "./connection.ts";

/** Connected for as long as the component is shown. `entry` must keep its identity. */
export function useConnection<State>(entry: Entry<State>): Connection<State> {
  const [connection, setConnection] = useState<Connection<State>>({ status: "connecting" });
  useEffect(() => {
    const leaving = new AbortController();
    void stayConnected(entry, setConnection, leaving.signal);
    return () => leaving.abort();
  }, [entry]);
  return connection;
}
