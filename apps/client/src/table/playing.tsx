import "./playing.css";
import "./sideways.css";
import { BookOpen, Menu as MenuIcon, ScrollText, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Link } from "wouter";
import { ChatBox, ChatLog } from "../room/chat.tsx";
import type { Visit } from "../room/visit.ts";
import crest from "../shell/crest.svg";
import { Dialog } from "../shell/dialog.tsx";
import { IconButton } from "../shell/icon-button.tsx";
import { VoiceButton } from "../voice/index.tsx";
import { Announcer } from "./announcer.tsx";
import { DesignReader } from "./design-reader.tsx";
import { goHome, HOME_KEY, useFocusKeeper } from "./focus-keeper.ts";
import { HandOver } from "./hand-over.tsx";
import { HistoryBar } from "./history-bar.tsx";
import { useHistory } from "./history.ts";
import { useHotseat } from "./hotseat.ts";
import { LogView } from "./log-view.tsx";
import type { Log } from "./log.ts";
import { withNames } from "./mentions.ts";
import { Menu } from "./menu.tsx";
import { Players } from "./players.tsx";
import { Status, whoseTurn } from "./status.tsx";
import { useTableClock } from "./table-clock.ts";
import { type AnyBoardGame, awaitedSeats, type Table, type TableRoom } from "./table-state.ts";
import { useTurnAlert } from "./turn-alert.ts";

const MUTED = "wardroom.muted";

interface Props {
  game: AnyBoardGame;
  visit: Visit<TableRoom>;
  table: Table;
  log: Log;
}

/** Why the board takes no move now, if it does not. */
function obstacle({ visit, table }: Props, lookingBack: boolean, asked: boolean): string | undefined {
  if (!visit.online) return "Reconnecting…";
  if (lookingBack) return "This is an earlier move.";
  if (table.outcome) return "The game is over.";
  if (table.paused) return "The game is paused.";
  if (table.ownSeat === undefined) return "You are watching.";
  return asked ? undefined : whoseTurn(table);
}

/** A table whose game has started: the board, and all that stands around it. */
export function Playing(props: Props): ReactNode {
  const { game, visit, table, log } = props;
  const { room } = visit;
  const screen = useRef<HTMLElement>(null);
  useFocusKeeper(screen, "table");
  const history = useHistory(room, table.moves);
  const clock = useTableClock(room);
  const hotseat = useHotseat(table);
  const [overlay, setOverlay] = useState<"rules" | "menu" | "design">();
  const [muted, setMuted] = useState(() => localStorage.getItem(MUTED) === "true");
  useTurnAlert(table.paused ? undefined : awaitedSeats(table).find((seat) => table.seats[seat]?.own), !muted);

  const { position } = history;
  const sharing = table.seats.filter(({ own }) => own).length > 1;
  const mayShow = (seat: number): boolean => seat === hotseat.seat || table.outcome !== undefined;
  const live = table.secrets.find(({ seat }) => seat === hotseat.seat);
  const ask = table.asks.find(({ seat }) => seat === hotseat.seat);
  const nameOf = (seat: number): string => table.seats[seat]?.label || table.names[seat] || "";
  const shared = position?.shared ?? table.shared;
  const viewer = position ? position.own.find(({ seat }) => mayShow(seat)) : live;

  function promptNow(): string | undefined {
    if (!ask || ask.optional || !live) return undefined;
    const text = game.promptOf(table.shared, live.own, table.box, ask.seat);
    if (!sharing) return withNames(text, table.names);
    return `${nameOf(ask.seat)}, ${withNames(text.charAt(0).toLowerCase() + text.slice(1), table.names)}`;
  }

  function toggleSound(): void {
    localStorage.setItem(MUTED, String(!muted));
    setMuted(!muted);
  }

  return (
    <main ref={screen} className="table">
      <button className="skip primary" aria-keyshortcuts={HOME_KEY} onClick={() => goHome(screen.current)}>
        Skip to the game <kbd>{HOME_KEY}</kbd>
      </button>
      <header>
        <Link href="/" aria-label="Back to the lobby">
          <img src={crest} alt="" />
        </Link>
        <hgroup>
          <h1 className="clipped">{table.name}</h1>
          {table.designTitle && <p className="quiet clipped">{table.designTitle}</p>}
        </hgroup>
        <VoiceButton />
        <IconButton label="Sound" aria-pressed={!muted} onClick={toggleSound}>
          {muted ? <VolumeX /> : <Volume2 />}
        </IconButton>
        <IconButton label="Rules" onClick={() => setOverlay("rules")}>
          <BookOpen />
        </IconButton>
        <IconButton label="Menu" onClick={() => setOverlay("menu")}>
          <MenuIcon />
        </IconButton>
      </header>
      <Status
        game={game}
        room={room}
        table={table}
        history={history}
        prompt={promptNow()}
        passOn={hotseat.next !== undefined && live ? () => hotseat.linger(false) : undefined}
      />
      <div className="table-board" data-follows>
        <game.Board
          box={table.box}
          names={table.names}
          shared={shared}
          lookingBack={position !== undefined}
          viewer={viewer}
          blocked={obstacle(props, history.move < table.moves, ask !== undefined)}
          play={(action) => room.request("move", { ask: ask?.id, action })}
          enquire={(question) => room.request("enquire", { seat: viewer?.seat, question })}
          roomId={room.roomId}
          paused={table.paused}
          clock={clock}
        />
        {!position && !table.paused && <HandOver hotseat={hotseat} nameOf={nameOf} />}
      </div>
      <Announcer entries={log.entries} moves={table.moves} mayShow={mayShow} />
      <Players game={game} room={room} table={table} shared={shared} viewer={viewer} />
      <section className="table-record panel">
        <LogView
          log={log}
          shown={history.move}
          mayShow={mayShow}
          colourOf={(seat) => game.sideOf(seat, table.setup).colour}
          onShow={history.show}
        />
        <HistoryBar history={history} latest={table.moves} />
      </section>
      <section className="table-talk panel">
        <p className="quiet clipped">
          {table.spectators.length > 0
            ? `Watching: ${table.spectators.map(({ name }) => name).join(", ")}`
            : "Chat"}
        </p>
        <ChatLog lines={visit.chat} />
        <ChatBox room={room} seated={table.ownSeat !== undefined} />
      </section>
      {overlay === "rules" && (
        <Dialog title={game.title} wide onClose={() => setOverlay(undefined)}>
          {table.designTitle && (
            <button onClick={() => setOverlay("design")}>
              <ScrollText aria-hidden /> Read the design
            </button>
          )}
          <game.Rules setup={table.setup} box={table.box} />
        </Dialog>
      )}
      {overlay === "design" && (
        <DesignReader room={room} title={table.designTitle} onClose={() => setOverlay(undefined)} />
      )}
      {overlay === "menu" && (
        <Menu game={game} room={room} table={table} onClose={() => setOverlay(undefined)} />
      )}
    </main>
  );
}
