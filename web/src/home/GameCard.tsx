import type { ComponentChildren } from "preact";
import type { Card } from "../cards/card";
import { PlayingCard } from "../cards/PlayingCard";

interface Props {
  game: string;
  title: string;
  pitch: string;
  cards: Card[];
  children: ComponentChildren;
}

/** One game on the home page: a few of its cards, its name, and the ways to start it. */
export function GameCard({ game, title, pitch, cards, children }: Props) {
  return (
    <section class="game panel" data-game={game} aria-label={title}>
      <div class="sample">
        {cards.map((card, nth) => (
          <PlayingCard key={nth} card={card} style={{ "--turn": nth - 1 }} />
        ))}
      </div>
      <div class="about">
        <h2>{title}</h2>
        <p class="soft">{pitch}</p>
      </div>
      <div class="ways">{children}</div>
    </section>
  );
}
