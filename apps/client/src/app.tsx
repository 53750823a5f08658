import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Lobby } from "./lobby/lobby.tsx";
import { RoomPage } from "./room/room-page.tsx";
import { CrashGuard } from "./shell/crash-guard.tsx";
import { Waiting } from "./shell/doorway.tsx";
import { SignedIn } from "./shell/signed-in.tsx";

const Workshop = lazy(async () => ({ default: (await import("./workshop/index.tsx")).Workshop }));

export function App(): ReactNode {
  const [path] = useLocation();
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <CrashGuard>
      <SignedIn>
        <Switch>
          <Route path="/rooms/:id">{({ id }) => <RoomPage key={id} id={id} />}</Route>
          <Route path="/workshop/:id?">
            {({ id }) => (
              <Suspense fallback={<Waiting text="Opening the workshop…" />}>
                <Workshop id={id} />
              </Suspense>
            )}
          </Route>
          <Route component={Lobby} />
        </Switch>
      </SignedIn>
    </CrashGuard>
  );
}
