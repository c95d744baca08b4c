import "./ending.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sayPolitely } from "../games/names";
import { Avatar } from "../table/Avatar";
import type { Honour, Layout, Scene } from "../table/layout";
import hat from "../ui/hat.svg";
import { Icon } from "../ui/Icon";
import { useWords } from "../words/words";

const CONFETTI = 24;

interface Props {
  layout: Layout;
  scene: Scene;
  /** Seats, best first, after any forfeit. */
  ranking: number[];
  forfeit: number | null;
  corners: ComponentChildren;
  children: ComponentChildren;
}

function Emblem({ emblem }: Honour) {
  return emblem === "hat" ? (
    <img class="emblem" src={hat} alt="" />
  ) : (
    <span class="emblem">
      <Icon name={emblem} />
    </span>
  );
}

/** The end of a round: somebody is crowned, and everybody sees their place. */
export function Ending({ layout, scene, ranking, forfeit, corners, children }: Props) {
  const say = useWords();
  const headline = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => headline.current?.focus(), []);
  const rows = ranking.flatMap((seat, place) => {
    const sitter = scene.sitters[seat];
    const own = seat === scene.view.seat;
    return sitter ? [{ seat, sitter, own, honour: layout.honour(place, scene) }] : [];
  });
  const star = rows.find((row) => row.honour?.starring);
  return (
    <section class="ending" aria-labelledby="headline">
      <div class="crowning">
        <div class="confetti">
          {Array.from({ length: CONFETTI }, (_, nth) => (
            <i key={nth} style={{ "--nth": nth, "--far": (nth * 7) % 5 }} />
          ))}
        </div>
        {star?.honour && (
          <>
            <div class="crowned">
              <Avatar sitter={star.sitter} />
              <Emblem {...star.honour} />
            </div>
            <h2 id="headline" ref={headline} tabIndex={-1}>
              {say(`${star.honour.id}.${star.own ? "you" : "other"}`, { name: star.sitter.name })}
            </h2>
          </>
        )}{" "}
        {corners}{" "}
      </div>
      <ol class="ranking" aria-label={say("ranking")}>
        {rows.map(({ seat, sitter, own, honour }, place) => (
          <li key={seat} class={own ? "own" : ""}>
            <b class="place">{say("place", { place: place + 1 })}</b>
            <Avatar sitter={sitter} />
            <bdi class="name">{sitter.name}</bdi>
            {seat === forfeit && <span class="soft">{say("forfeited")}</span>}
            {honour && (
              <span class="honour">
                {sayPolitely(say, honour.id, scene.polite)}
                <Emblem {...honour} />
              </span>
            )}
          </li>
        ))}
      </ol>
      <div class="afterwards column">{children}</div>
    </section>
  );
}
