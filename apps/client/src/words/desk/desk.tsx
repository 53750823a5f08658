import "./desk.css";
import "./sideways.css";
import {
  type Board,
  judge,
  type Kit,
  type Laid,
  type Play,
  widthOf,
  withoutTiles,
} from "@wardroom/games/words";
import { Shuffle, Undo2, ZoomIn, ZoomOut } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { IconButton } from "../../shell/icon-button.tsx";
import { type Point, pointIn } from "../../table/screen-space.ts";
import { useWhile } from "../use-while.ts";
import { BlankDialog } from "./blank-dialog.tsx";
import { BoardView } from "./board-view.tsx";
import { FINGER_PX } from "./camera.ts";
import { heldOn, laidOf, recalled, shuffled, withPlay } from "./hand.ts";
import { Keys } from "./keys.tsx";
import { Position } from "./position.tsx";
import { Rack } from "./rack.tsx";
import { Saying } from "./saying.tsx";
import { TileFace } from "./tile-face.tsx";
import { useCamera } from "./use-camera.ts";
import { useDraft } from "./use-draft.ts";
import { type Target, useDrag } from "./use-drag.ts";
import { useFollowing } from "./use-following.ts";

export interface DeskProps {
  kit: Kit;
  board: Board;
  /** Without one, the board is only looked at. */
  rack: string | undefined;
  /** Tells racks apart, such as those of two seats. Each keeps its order and its laid tiles while another is shown. */
  rackKey?: string;
  /** The tiles of `board` that were played last. */
  last?: readonly Laid[];
  /** A hint's or a review's play, as ghost tiles. If the rack holds them, a button lays them out. */
  shown?: Play;
  /** Why Play cannot be pressed now. Tiles can still be laid out in advance. */
  blocked?: string;
  /** Rejects with a refusal. */
  onPlay?: (tiles: Laid[]) => Promise<void>;
  /** Further buttons beside Play. */
  actions?: ReactNode;
  /** What stands in the rack's place while there is none. */
  instead?: ReactNode;
  /** A line under a board that is only looked at. */
  caption?: string;
  /** A panel beside the board. On a narrow screen it goes beneath, and the desk is then as high as it needs. */
  aside?: ReactNode;
}

/** The board, the rack, and all handling of tiles. It fills its parent. */
export function Desk(props: DeskProps): ReactNode {
  const {
    kit,
    board,
    rack,
    rackKey = "",
    last = [],
    shown,
    blocked,
    onPlay,
    actions,
    instead,
    aside,
  } = props;
  const view = useRef<HTMLDivElement>(null);
  const shelf = useRef<HTMLDivElement>(null);
  const keys = useRef<HTMLInputElement>(null);
  const byFinger = useRef(false);
  const viewpoint = useCamera(view, widthOf(kit), board.length);
  const { framing, camera, zoomed, glideTo } = viewpoint;
  const draft = useDraft({ kit, board, rack, rackKey });
  const { hand, pointing, arrange } = draft;
  const { run, busy, refusal } = useAttempt();
  const [tried, setTried] = useState<string>();
  const [rackAsked, setRackAsked] = useWhile<number>(JSON.stringify([hand, pointing]));

  function targetAt(tile: Point, pointer: Point): Target {
    const square = framing.squareAt(camera, pointIn(view.current, tile));
    if (square !== undefined) return { kind: "square", square };
    const { left = 0, top = 0, width = 0, height = 0 } = shelf.current?.getBoundingClientRect() ?? {};
    if (Math.abs(pointer.y - top - height / 2) > 1.5 * height) return { kind: "nowhere" };
    return {
      kind: "rack",
      place: Math.floor(((pointer.x - left) / width) * Math.max(kit.rackSize, hand.length)),
    };
  }

  const { drag, pickUp } = useDrag({
    targetAt,
    onTap: (held) => (held.laid ? draft.tapSquare(held.laid.square) : draft.tapTile(held)),
    onDrop(held, target) {
      if (target.kind === "square") draft.drop(held, target.square);
      else draft.putOnRack(held, target.kind === "rack" ? target.place : undefined);
    },
  });

  const laid = laidOf(hand.filter(({ id }) => id !== drag?.held.id));
  // A suggestion stays while the player follows it, and goes once they lay something else.
  const followed = laid.every(({ square }) => shown?.tiles.some((ghost) => ghost.square === square));
  const ghosts = shown && followed ? shown.tiles : [];
  const suggesting = laid.length === 0 && ghosts.length > 0;
  const verdict = suggesting ? judge(kit, withoutTiles(board, ghosts), ghosts) : judge(kit, board, laid);
  const judged = "refused" in verdict ? undefined : verdict;
  const suggested = suggesting ? withPlay(hand, ghosts) : undefined;
  const cursor = pointing.kind === "cursor" ? pointing : undefined;
  const ready = judged && !suggesting && !blocked && !busy;
  const print = JSON.stringify([board, laid]);

  const working = [...laidOf(hand), ...(cursor ? [cursor] : [])].map(({ square }) => square);
  useFollowing(viewpoint, working, () => byFinger.current);
  const makeWay = useEffectEvent(() => shown && arrange(recalled(hand)));
  useEffect(() => void makeWay(), [shown?.at, shown?.word]);

  const naming = pointing.kind === "blank";
  const regainKeys = useEffectEvent(() => byFinger.current || keys.current?.focus({ preventScroll: true }));
  useEffect(() => (naming ? () => void regainKeys() : undefined), [naming]);

  function play(): void {
    if (!ready || !onPlay) return;
    setTried(print);
    run(() => onPlay(judged.tiles));
  }

  /** After a click on the board or the rack, the keys go to the board. */
  function takeKeys(event: MouseEvent): void {
    if (byFinger.current || rack === undefined) return;
    event.preventDefault();
    keys.current?.focus({ preventScroll: true });
  }

  function noteNow(): string | undefined {
    if (suggesting) return undefined;
    if (rack === undefined) return props.caption;
    if (laid.length > 0) return "refused" in verdict ? verdict.refused : blocked;
    if (pointing.kind === "tile") return "Now choose its square.";
    if (cursor) return "Type, or tap your tiles in order.";
    return blocked ?? "Drag a tile, or pick a square to start.";
  }

  return (
    <div className={`words-desk${aside ? " with-aside" : ""}${rack === undefined ? " looking" : ""}`}>
      <div
        className="layout"
        onPointerDownCapture={({ pointerType }) => (byFinger.current = pointerType === "touch")}
      >
        <div
          className="words-window"
          style={{ aspectRatio: `${widthOf(kit)} / ${board.length}` }}
          onMouseDown={takeKeys}
        >
          <BoardView
            ref={view}
            viewpoint={viewpoint}
            layers={{ kit, board, last, ghosts, laid }}
            marking={{
              judged,
              cursor,
              target: drag?.target.kind === "square" ? drag.target.square : undefined,
            }}
            onTap={draft.tapSquare}
            onPress={(square, event) => {
              const held = heldOn(hand, square);
              if (held) pickUp(held, event);
              return held !== undefined;
            }}
          />
          {rack !== undefined && (
            <Keys
              ref={keys}
              draft={draft}
              onEnter={play}
              onAskRack={() => setRackAsked((rackAsked ?? 0) + 1)}
            />
          )}
        </div>
        <Saying
          refusal={draft.slip ?? (tried === print ? refusal : undefined)}
          judged={judged}
          note={noteNow()}
        >
          {framing.fitted.side < 0.8 * FINGER_PX && (
            <IconButton
              label={zoomed ? "Show the whole board" : "Zoom in"}
              onClick={() =>
                glideTo(zoomed ? framing.fitted : framing.closeUp(working[0] ?? last[0]?.square ?? kit.start))
              }
            >
              {zoomed ? <ZoomOut /> : <ZoomIn />}
            </IconButton>
          )}
        </Saying>
        {rack === undefined ? (
          instead && <div className="words-shelf">{instead}</div>
        ) : (
          <div className="words-shelf" onMouseDown={takeKeys}>
            <Rack ref={shelf} kit={kit} draft={draft} drag={drag} pickUp={pickUp} />
            <IconButton label="Shuffle" className="shuffle" onClick={() => arrange(shuffled(hand), pointing)}>
              <Shuffle />
            </IconButton>
            <IconButton
              label="Recall"
              className="recall"
              disabled={working.length === 0}
              onClick={() => arrange(recalled(hand))}
            >
              <Undo2 />
            </IconButton>
          </div>
        )}
        <div className="words-actions" data-home="rest">
          {actions}
          {suggested ? (
            <button className="primary play" onMouseDown={takeKeys} onClick={() => arrange(suggested)}>
              Lay it out
            </button>
          ) : (
            rack !== undefined && (
              <button className="primary play" disabled={!ready} onClick={play}>
                Play {judged && !suggesting && <b>{judged.score}</b>}
              </button>
            )
          )}
        </div>
        {aside && <aside>{aside}</aside>}
      </div>
      <Position kit={kit} board={board} last={last} draft={draft} rackAsked={rackAsked ?? 0} />
      {drag && (
        <div className="words-carried" style={{ left: drag.at.x, top: drag.at.y }}>
          <TileFace kit={kit} tile={drag.held.tile} />
        </div>
      )}
      {naming && <BlankDialog kit={kit} onChoose={draft.nameBlank} onClose={() => arrange(hand)} />}
    </div>
  );
}
