import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { Route, Switch, useLocation, useRoute } from "wouter";
import { Lobby } from "./lobby/lobby.tsx";
import { RoomPage } from "./room/room-page.tsx";
import { CrashGuard } from "./shell/crash-guard.tsx";
import { Waiting } from "./shell/doorway.tsx";
import { SignedIn } from "./shell/signed-in.tsx";
import { FromTable } from "./words/puzzle/from-table.tsx";

const Workshop = lazy(async () => ({ default: (await import("./workshop/index.tsx")).Workshop }));
const PuzzlePage = lazy(async () => ({
  default: (await import("./words/puzzle/puzzle-page.tsx")).PuzzlePage,
}));
const ReplayPage = lazy(async () => ({
  default: (await import("./words/replay/replay-page.tsx")).ReplayPage,
}));

export function App(): ReactNode {
  const [path] = useLocation();
  const [isPuzzle] = useRoute("/puzzles/:id");
  const [isReplay] = useRoute("/replay");
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <CrashGuard>
      <SignedIn openToAll={isPuzzle || isReplay}>
        <Switch>
          <Route path="/rooms/:id">{({ id }) => <RoomPage key={id} id={id} />}</Route>
          <Route path="/workshop/:id?">
            {({ id }) => (
              <Suspense fallback={<Waiting text="Opening the workshop…" />}>
                <Workshop id={id} />
              </Suspense>
            )}
          </Route>
          <Route path="/puzzles/from/:room">{({ room }) => <FromTable key={room} room={room} />}</Route>
          <Route path="/puzzles/:id">
            {({ id }) => (
              <Suspense fallback={<Waiting text="Setting out the puzzle…" />}>
                <PuzzlePage key={id} id={id} />
              </Suspense>
            )}
          </Route>
          <Route path="/replay">
            <Suspense fallback={<Waiting text="Setting out the board…" />}>
              <ReplayPage />
            </Suspense>
          </Route>
          <Route component={Lobby} />
        </Switch>
      </SignedIn>
    </CrashGuard>
  );
}
