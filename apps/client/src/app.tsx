import { type ReactNode, Suspense, use, useEffect } from "react";
import { Link, Route, Router, Switch, useLocation, useRoute } from "wouter";
import { Hall } from "./lobby/hall.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { PostTray } from "./post/post-tray.tsx";
import { BASE_PATH } from "./shell/base-path.ts";
import { CrashGuard } from "./shell/crash-guard.tsx";
import { Doorway, Waiting } from "./shell/doorway.tsx";
import { laterScreen } from "./shell/later.tsx";
import { ReloadNotice } from "./shell/reload-notice.tsx";
import { SessionContext } from "./shell/session.ts";
import { SignedIn } from "./shell/signed-in.tsx";

// Only the lobby is in the first load.
const RoomPage = laterScreen(async () => (await import("./room/room-page.tsx")).RoomPage);
const Workshop = laterScreen(async () => (await import("./workshop/index.tsx")).Workshop);
const FromTable = laterScreen(async () => (await import("./words/puzzle/from-table.tsx")).FromTable);
const PuzzlePage = laterScreen(async () => (await import("./words/puzzle/puzzle-page.tsx")).PuzzlePage);
const ReplayPage = laterScreen(async () => (await import("./words/replay/replay-page.tsx")).ReplayPage);
const ProfilePage = laterScreen(async () => (await import("./records/profile-page.tsx")).ProfilePage);
const LeaderboardsPage = laterScreen(
  async () => (await import("./records/leaderboards-page.tsx")).LeaderboardsPage,
);
const AdminPage = laterScreen(async () => (await import("./admin/admin-page.tsx")).AdminPage);

const PAGES = (
  <Suspense fallback={<Waiting text="One moment…" />}>
    <Switch>
      <Route path="/workshop/:id?">{({ id }) => <Workshop id={id} />}</Route>
      <Route path="/puzzles/from/:room">{({ room }) => <FromTable key={room} room={room} />}</Route>
      <Route path="/puzzles/:id">{({ id }) => <PuzzlePage key={id} id={id} />}</Route>
      <Route path="/replay" component={ReplayPage} />
      <Route path="/players/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
      <Route path="/leaderboards/:game?">{({ game }) => <LeaderboardsPage game={game} />}</Route>
      <Route path="/admin" component={AdminPage} />
      <Route path="/" component={Lobby} />
      <Route>
        <Doorway title="Nothing here" text="There is nothing at this address. Check the link.">
          <Link className="button primary" href="/">
            Go to the lobby
          </Link>
        </Doorway>
      </Route>
    </Switch>
  </Suspense>
);

function Page(): ReactNode {
  const [inRoom, room] = useRoute("/rooms/:id");
  if (!use(SessionContext)) return PAGES;
  return (
    <PostTray>
      {inRoom ? (
        <Suspense fallback={<Waiting text="Entering the room…" />}>
          <RoomPage key={room.id} id={room.id} />
        </Suspense>
      ) : (
        <Hall>{PAGES}</Hall>
      )}
    </PostTray>
  );
}

function Site(): ReactNode {
  const [path] = useLocation();
  const [isPuzzle] = useRoute("/puzzles/:id");
  const [isReplay] = useRoute("/replay");
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <CrashGuard>
      <SignedIn openToAll={isPuzzle || isReplay}>
        <Page />
      </SignedIn>
    </CrashGuard>
  );
}

export function App(): ReactNode {
  return (
    <Router base={BASE_PATH}>
      <ReloadNotice />
      <Site />
    </Router>
  );
}
