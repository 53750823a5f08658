import { counted } from "@wardroom/games";
import { at, MAX_ANSWER_LENGTH, type Prompt, RESOURCES } from "@wardroom/games/pioneers";
import { MousePointerClick } from "lucide-react";
import { type ReactNode, useState } from "react";
import { withNames } from "../../table/mentions.ts";
import { useRoving } from "../../table/use-roving.ts";
import { ResourceCard, RobberIcon } from "../art/index.ts";
import type { Turn } from "../use-turn.ts";
import { PlayerName } from "./player-name.tsx";

interface Props {
  turn: Turn;
  prompt: Prompt;
}

function TextAnswer({ turn, suggestion }: { turn: Turn; suggestion: string }): ReactNode {
  const [choice, setChoice] = useState(suggestion);
  return (
    <form
      className="line-form"
      data-home="ask"
      onSubmit={(event) => {
        event.preventDefault();
        turn.send({ type: "answer", choice });
      }}
    >
      <input
        aria-label="Your answer"
        value={choice}
        maxLength={MAX_ANSWER_LENGTH}
        onChange={({ target }) => setChoice(target.value)}
      />
      <button className="primary">Answer</button>
    </form>
  );
}

function Answers({ turn, prompt }: Props): ReactNode {
  const { box, shared, names } = turn;
  const list = useRoving<HTMLDivElement>();
  const buttons = (faceOf: (choice: number) => ReactNode): ReactNode => (
    <div ref={list} className={`answers ${prompt.kind}`} data-home="ask">
      {prompt.choices.map((choice) => (
        <button key={choice} onClick={() => turn.send({ type: "answer", choice })}>
          {faceOf(choice)}
        </button>
      ))}
    </div>
  );

  switch (prompt.kind) {
    case "robber":
    case "hex":
    case "edge":
    case "vertex":
      return (
        <p className="pointer">
          {prompt.kind === "robber" ? <RobberIcon /> : <MousePointerClick aria-hidden />}
          Choose a glowing {{ robber: "hex", hex: "hex", edge: "edge", vertex: "corner" }[prompt.kind]} on the
          island.
        </p>
      );
    case "victim":
    case "seat":
      return buttons((seat) => {
        const { resources, points } = at(shared.players, seat);
        return (
          <>
            <PlayerName seat={seat} names={names} />
            <small>
              {counted(resources, "card")}, {counted(points, "point")}
            </small>
          </>
        );
      });
    case "resource":
      return buttons((index) => (
        <>
          <ResourceCard resource={at(RESOURCES, index)} />
          <small className="clipped">{box.names[at(RESOURCES, index)]}</small>
        </>
      ));
    case "list":
      return buttons((index) => withNames(at(prompt.labels, index), names));
    case "text":
      return <TextAnswer turn={turn} suggestion={prompt.suggestion} />;
  }
}

/** A prompt and its answers. On a narrow screen only the table's status line asks the question. */
export function Question({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  return (
    <section className="pioneers-sheet question" aria-label="Your choice">
      <h3 tabIndex={0}>{withNames(props.prompt.text, props.turn.names)}</h3>
      <Answers {...props} />
      {children}
    </section>
  );
}
