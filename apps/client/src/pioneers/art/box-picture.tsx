import "./box-picture.css";
import { at, type Hand, type Names, type Piece, type PioneersBox, RESOURCES } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { CardArt, PieceIcon, ResourceIcon } from "./icons.tsx";
import { MapPicture } from "./map-picture.tsx";

function Cost({ cost, names }: { cost: Hand; names: Names }): ReactNode {
  const needed = RESOURCES.filter((resource) => cost[resource] > 0);
  return (
    <p className="box-cost">
      {needed.length === 0 && "Free"}
      {needed.map((resource) => (
        <span key={resource}>
          <ResourceIcon resource={resource} />
          {cost[resource]} {names[resource]}
        </span>
      ))}
    </p>
  );
}

function factsOf({ count, points, yields, position, upgrades }: Piece, pieces: Piece[]): string {
  const facts = [`${count} each`];
  if (points !== 0) facts.push(`${points} ${points === 1 ? "point" : "points"}`);
  if (position === "vertex" && yields > 0) facts.push(`collects ${yields}`);
  if (upgrades !== null) facts.push(`replaces ${at(pieces, upgrades).name}`);
  return facts.join(" · ");
}

interface EntryProps {
  picture: ReactNode;
  name: string;
  facts: string;
  description: string;
  children?: ReactNode;
}

function Entry({ picture, name, facts, description, children }: EntryProps): ReactNode {
  return (
    <li>
      {picture}
      <div>
        <p>
          <strong>{name}</strong> <span className="quiet">{facts}</span>
        </p>
        {children}
        {description && <p>{description}</p>}
      </div>
    </li>
  );
}

/** All that a design puts on the table. */
export function BoxPicture({ box }: { box: PioneersBox }): ReactNode {
  const { island, names, dice, pieces, cards, cardCost } = box;
  return (
    <div className="box-picture">
      <MapPicture island={island} names={names} dice={dice} />
      <h3 className="eyebrow">Pieces</h3>
      <ul>
        {pieces.map((piece) => (
          <Entry
            key={piece.id}
            picture={<PieceIcon look={piece.look} seat={0} />}
            name={piece.name}
            facts={factsOf(piece, pieces)}
            description={piece.description}
          >
            <Cost cost={piece.cost} names={names} />
          </Entry>
        ))}
      </ul>
      {cards.length > 0 && (
        <>
          <header>
            <h3 className="eyebrow">Development cards</h3>
            <Cost cost={cardCost} names={names} />
          </header>
          <ul>
            {cards.map(({ id, look, name, count, description }) => (
              <Entry
                key={id}
                picture={<CardArt look={look} />}
                name={name}
                facts={`${count} in the deck`}
                description={description}
              />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
