import "./bench.css";
import type { Place, Source } from "@wardroom/skit";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { BenchBar } from "./bench-bar.tsx";
import { useCheck } from "./check/use-check.ts";
import { CodePane, type Focus } from "./code-pane.tsx";
import { Opener } from "./files/opener.tsx";
import { guessGame, kindOf } from "./kinds/index.ts";
import { Notice } from "./notice.tsx";
import { Preview } from "./preview.tsx";
import { Standard } from "./standard.tsx";
import { Trial } from "./trial/trial.tsx";
import { useWork } from "./work/use-work.ts";
import type { Work } from "./work/work.ts";

const PANES = { code: "Code", picture: "Picture", test: "Test", standard: "Standard game" };
type Pane = keyof typeof PANES;

interface Props {
  work: Work;
  /** The id in the page's address. */
  address: string;
  onMoved: (id: string) => void;
}

/** The editor's screen. A wide one shows the code beside one other pane, and a narrow one shows a pane at a time. */
export function Bench({ work, address, onMoved }: Props): ReactNode {
  const { id, draft, saved } = useWork(work);
  const files: Source = draft.files;
  const [{ pane, side }, setPanes] = useState<{ pane: Pane; side: Pane }>(() => ({
    // Whoever follows a friend's link wants to see the game before its code.
    pane:
      (saved && !work.isOwn() && !work.isChanged()) || kindOf(guessGame(files)).Designer ? "picture" : "code",
    side: "picture",
  }));
  const [focus, setFocus] = useState<Focus>({});
  const [opening, setOpening] = useState(false);
  const [seats, setSeats] = useState<number>();
  const [seed, setSeed] = useState(1);
  const check = useCheck(files, seats, seed);
  const { deal, problem } = check;
  const kind = kindOf(deal?.game ?? saved?.game ?? guessGame(files));

  useEffect(() => {
    if (id !== address) onMoved(id);
  }, [id, address, onMoved]);

  const turnTo = (next: Pane): void => setPanes({ pane: next, side: next === "code" ? side : next });

  function jump(place: Place): void {
    // A design's mistake can make one of the standard game's functions fail.
    const own = files.some(({ path }) => path === place.file);
    turnTo(own ? "code" : "standard");
    setFocus(own ? { path: place.file, place } : { path: focus.path, standard: place });
  }

  function takeFiles(next: Source, path: string): void {
    work.edit({ files: [...next] });
    turnTo("code");
    setFocus({ path });
  }

  const seatsField = (
    <label>
      {kind.trial.sides}
      <select
        disabled={!deal}
        value={deal?.seats ?? ""}
        onChange={({ target }) => setSeats(Number(target.value))}
      >
        {deal?.seatCounts.map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </label>
  );

  return (
    <main className="bench" data-pane={pane}>
      <BenchBar work={work} onOpen={() => setOpening(true)} />
      <Opener open={opening} onToggle={setOpening} into={{ files, onChange: takeFiles }} />
      <Notice work={work} />
      <nav className="tabs panes" aria-label="Panes">
        {(Object.keys(PANES) as Pane[]).map((each) => (
          <button
            key={each}
            className={each === "code" && problem ? "faulty" : undefined}
            aria-current={each === pane}
            data-beside={each === side}
            onClick={() => turnTo(each)}
          >
            {each === "picture" && kind.Designer ? "Designer" : PANES[each]}
          </button>
        ))}
      </nav>
      <CodePane work={work} files={files} check={check} focus={focus} onFocus={setFocus} onJump={jump} />
      {kind.Designer ? (
        <section className="side" aria-label="Designer" hidden={side !== "picture"}>
          <Suspense fallback={<p className="blank quiet">Fetching the designer…</p>}>
            <kind.Designer
              files={files}
              problem={problem}
              onChange={(next) => work.edit({ files: [...next] })}
              settle={() => work.settle()}
            />
          </Suspense>
        </section>
      ) : (
        <section className="side preview" aria-label="Picture" hidden={side !== "picture"}>
          <Preview check={check} seatsField={seatsField} onShuffle={() => setSeed(seed + 1)} />
        </section>
      )}
      <section className="side" aria-label="Test" hidden={side !== "test"}>
        <Trial
          kind={kind}
          files={files}
          seats={problem ? undefined : deal?.seats}
          seatsField={seatsField}
          onJump={jump}
        />
      </section>
      <section className="side standard" aria-label="Standard game" hidden={side !== "standard"}>
        <Standard text={kind.standard} place={focus.standard} />
      </section>
    </main>
  );
}
