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
const ProfilePage = lazy(async () => ({ default: (await import("./records/profile-page.tsx")).ProfilePage }));
const LeaderboardsPage = lazy(async () => ({
  default: (await import("./records/leaderboards-page.tsx")).LeaderboardsPage,
}));
const AdminPage = lazy(async () => ({ default: (await import("./admin/admin-page.tsx")).AdminPage }));

export function App(): ReactNode {
  const [path] = useLocation();
  const [isPuzzle] = useRoute("/puzzles/:id");
  const [isReplay] = useRoute("/replay");
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <CrashGuard>
      <SignedIn openToAll={isPuzzle || isReplay}>
        <Suspense fallback={<Waiting text="One moment…" />}>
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
            <Route path="/players/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
            <Route path="/leaderboards/:game?">{({ game }) => <LeaderboardsPage game={game} />}</Route>
            <Route path="/admin" component={AdminPage} />
            <Route component={Lobby} />
          </Switch>
        </Suspense>
      </SignedIn>
    </CrashGuard>
  );
}
