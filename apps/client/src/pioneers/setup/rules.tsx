import "./setup.css";
import { counted } from "@wardroom/games";
import { at, type Award, type Piece, type PioneersBox, RESOURCES } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { PieceIcon, ResourceIcon } from "../art/index.ts";
import { CardStory } from "../panels/card-story.tsx";
import { Goods } from "../panels/goods.tsx";
import { spelled } from "../wording.ts";

function PieceRule({ box, piece }: { box: PioneersBox; piece: Piece }): ReactNode {
  const { name, description, look, cost, count } = piece;
  return (
    <li className="pioneers-story">
      <PieceIcon look={look} seat={0} />
      <h3>
        {name} <Goods goods={cost} names={box.names} />
      </h3>
      <p>
        {description} Each player has {count}.
      </p>
    </li>
  );
}

function awardRule({ name, points, minimum }: Award, what: string): ReactNode {
  return (
    <p>
      <b>{name}</b>, worth {counted(points, "point")}, goes to whoever has {what}, from {minimum} up. It
      changes hands only when someone has more.
    </p>
  );
}

export function Rules({ box }: { box: PioneersBox }): ReactNode {
  const { choices, names, dice, pieces, cards, setUp } = box;
  const [building, road] = [at(pieces, setUp.building).name, at(pieces, setUp.road).name];
  const rates = [...new Set(box.island.harbours.map(({ rate }) => `${rate}:1`))].sort();
  return (
    <div className="pioneers-rules">
      <p>
        The first to have {counted(choices.pointsToWin, "point")} on their own turn wins. If nobody builds or
        buys for {counted(box.idleRounds, "round")}, the most points win.
      </p>
      <ul className="resources">
        {RESOURCES.map((resource) => (
          <li key={resource}>
            <ResourceIcon resource={resource} /> {names[resource]}
          </li>
        ))}
      </ul>

      <h3>Setting up</h3>
      <p>
        Everyone places one {building} and one {road} beside it, free, for {counted(setUp.rounds, "round")}.
        The order turns round each time. Your last {building} collects a card from each hex that it touches.
      </p>

      <h3>Your turn</h3>
      <p>
        Roll {dice.count === 1 ? "one die" : `${dice.count} dice`} of {dice.sides} sides.{" "}
        {dice.balanced && "At this table the throws come from a shuffled deck that holds each of them once. "}
        Every hex with that number pays the buildings on its corners, whoever owns them; the dots on a token
        show how likely it is. Then trade and build as much as you like, in any order.
      </p>
      <p>
        The bank starts with {box.bankStock} of each resource. If it cannot pay everyone one of them, it pays
        nobody, unless only one player is owed it.
      </p>

      <h3>The {names.robber}</h3>
      <p>
        On a roll of {dice.robber}, everyone who holds more than{" "}
        {counted(choices.discardLimit, "resource card")} discards half. Then you move the {names.robber} to
        another hex, which pays nothing while it is there, and take a random card from someone who has built
        on it.
        {choices.friendlyRobber &&
          ` It spares players who show ${counted(box.sparedPoints, "point")} or fewer.`}
      </p>

      <h3>Trading</h3>
      <p>
        The bank takes {box.bankRate} of one resource for 1 of another.
        {rates.length > 0 &&
          ` Build on a ${names.harbour} for a better rate (${rates.join(" or ")}). One that shows a resource takes only that.`}{" "}
        {box.offers
          ? "You may also make the others an offer. They accept, decline or counter, and you choose whom to trade with."
          : "Players do not trade with each other at this table."}
      </p>

      <h3>Building</h3>
      <p>
        What you build must join your own pieces, and cannot pass through a rival’s building. No two buildings
        stand on neighbouring corners. You can take a placement back until something hidden has been shown.
      </p>
      <ul className="things">
        {pieces.map((piece) => (
          <PieceRule key={piece.id} box={box} piece={piece} />
        ))}
      </ul>
      {box.specialBuilding && (
        <p>
          After each turn comes a special building phase: the others, in order, may build and buy, but not
          trade, play a card or win. It skips those who can afford nothing, or have chosen to pass
          automatically.
        </p>
      )}

      {cards.length > 0 && (
        <>
          <h3>Development cards</h3>
          <p>
            A card costs {spelled(box.cardCost, names)}. You may play one in each of your turns, before or
            after the roll, but not in the turn that you bought it.
          </p>
          <ul className="things">
            {cards.map((card) => (
              <li key={card.id}>
                <CardStory
                  card={{ ...card, description: `${card.description} The deck has ${card.count}.` }}
                />
              </li>
            ))}
          </ul>
        </>
      )}

      <h3>Awards</h3>
      {awardRule(box.longestRoad, `the most ${road} pieces in an unbroken line`)}
      {awardRule(box.largestArmy, `played the most ${names.knight} cards`)}
    </div>
  );
}
