import type { ComponentChildren } from "preact";
import { faces, sayCards } from "../cards/card";
import { PlayingCard } from "../cards/PlayingCard";
import { useWords } from "../words/words";
import { Avatar } from "./Avatar";
import type { Scene } from "./layout";
import { handOf } from "./scene";

/** A hand of any size is drawn with at most this many backs, and its number. */
const MOST_BACKS = 5;

interface Props {
  scene: Scene;
  seat: number;
  shout?: string;
  /** What lies in front of the seat. */
  children: ComponentChildren;
}

export function Seat({ scene, seat, shout, children }: Props) {
  const say = useWords();
  const { view, places, deciding, sitters } = scene;
  const sitter = sitters[seat];
  if (!sitter) return null;
  const own = seat === view.seat;
  const hand = places[handOf(seat)] ?? [];
  const open = !own && faces(hand).length > 0;
  const place = view.ranking.indexOf(seat) + 1;
  const active = deciding.includes(seat);
  const spoken = [
    sitter.bot && say("seat-bot"),
    sitter.hat && say("seat-hat"),
    active && say("seat-deciding"),
    open ? sayCards(say, hand) : say("seat-cards", { count: hand.length }),
  ];
  return (
    <div
      class={`seat ${own ? "own" : ""} ${active ? "active" : ""}`}
      role="group"
      aria-label={sitter.name}
      data-seat={seat}
    >
      <div class="who">
        <div class="portrait">
          <Avatar sitter={sitter} />
          {place > 0 && <b class="medal">{say("place", { place })}</b>}
          {!own && !open && place === 0 && (
            <div class="held" data-place={handOf(seat)} aria-hidden="true">
              {hand.slice(-MOST_BACKS).map((card, nth, shown) => (
                <PlayingCard
                  key={nth}
                  card={card}
                  style={{ "--turn": nth - (shown.length - 1) / 2 }}
                />
              ))}
              {hand.length > 0 && <b class="count">{hand.length}</b>}
            </div>
          )}
        </div>
        <bdi class="name plate">{sitter.name}</bdi>
        {sitter.note && <span class="note">{sitter.note}</span>}
        <span class="spoken">{spoken.filter(Boolean).join(", ")}</span>
        {sitter.badge && <div class="badge">{sitter.badge}</div>}
        {shout && (
          <span class="shout" aria-hidden="true">
            {shout}
          </span>
        )}
      </div>
      {open && (
        <div class="open-hand" data-place={handOf(seat)}>
          {hand.map((card, nth) => (
            <PlayingCard key={nth} card={card} />
          ))}
        </div>
      )}
      {children}{" "}
    </div>
  );
}
