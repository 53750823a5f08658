import { type ReactNode, useEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Lobby } from "./lobby/lobby.tsx";
import { RoomPage } from "./room/room-page.tsx";
import { CrashGuard } from "./shell/crash-guard.tsx";
import { SignedIn } from "./shell/signed-in.tsx";

export function App(): ReactNode {
  const [path] = useLocation();
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <CrashGuard>
      <SignedIn>
        <Switch>
          <Route path="/rooms/:id">{({ id }) => <RoomPage key={id} id={id} />}</Route>
          <Route component={Lobby} />
        </Switch>
      </SignedIn>
    </CrashGuard>
  );
}
