import type { ComponentChildren } from "preact";
import { ClubCorner } from "../../club/ClubCorner";
import { sayRulesName } from "../../house-rules/Differences";
import { Avatar } from "../../table/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useTapGuard } from "../../ui/tapGuard";
import type { Person } from "../../wire/messages";
import { useWords } from "../../words/words";
import { JoinForm } from "../seats/JoinForm";
import { SittingOffers } from "../seats/sittingOut";
import { localPlayers, sitterOf, useVisit } from "../../visit/visit";

interface Props {
  servant?: Person;
  onHand: (person: number | null) => void;
}

/** The strip under the table, with what this device has to do or know besides its cards. */
export function Strip({ servant, onHand }: Props) {
  const say = useWords();
  const visit = useVisit();
  const { state, evening, locals, hosting, shared, send } = visit;
  const { round, you } = state;
  if (locals.length === 0) {
    return (
      <aside class="strip" aria-label={say("join.later")}>
        <ClubCorner guestForm={<JoinForm label={say("join.later")} />} />
        <RulesLink />
      </aside>
    );
  }
  if (!round || evening.status !== "playing") return null;
  const resume = evening.paused && hosting && (
    <Button look="primary" icon="play" onClick={() => send({ type: "resume" })}>
      {say("resume")}
    </Button>
  );
  const players = localPlayers(visit);
  if (players.length === 0) {
    const returned = locals.some((person) => person.watching);
    const out = locals.every((person) => person.sitting_out);
    return (
      <div class="strip">
        <p role="status">{say(out ? "sit-out.watching" : returned ? "join.back" : "join.soon")}</p>
        <SittingOffers absent={false} />
        <RulesLink />
        {resume}
      </div>
    );
  }
  if (you === null) {
    const due = (person: Person) => round.deciding.includes(round.seats.indexOf(person.id));
    const next = evening.paused ? undefined : players.find(due);
    return (
      <Handover key={next?.id} {...{ next, players, onHand }}>
        {resume}
      </Handover>
    );
  }
  const chore = round.chore && servant && { name: servant.name, chore: round.chore };
  if (!chore && !shared && !resume) return null;
  return (
    <div class="slim-strip">
      {chore && (
        <p class="chore">
          <Icon name="broom" />
          <span>{say("chore", chore)}</span>
        </p>
      )}
      {shared && <HideButton onClick={() => onHand(null)} />}
      {resume}
    </div>
  );
}

function HideButton({ onClick }: { onClick: () => void }) {
  const say = useWords();
  const guard = useTapGuard();
  return (
    <Button look="quiet" icon="hide" {...guard(onClick)}>
      {say("handover.hide")}
    </Button>
  );
}

interface HandoverProps extends Props {
  /** The one among `players` whom the round is waiting for. */
  next?: Person;
  players: Person[];
  children: ComponentChildren;
}

/** Takes the hand's place on a shared device, while the table shows only what all may see. */
function Handover({ next, players, onHand, children }: HandoverProps) {
  const say = useWords();
  const { evening } = useVisit();
  const guard = useTapGuard(players.length);
  const names = (people: Person[]) => (
    <div class="row names">
      {people.map(({ id, name }) => (
        <Button
          key={id}
          icon="eye"
          aria-label={say("handover.own", { name })}
          {...guard(() => onHand(id))}
        >
          <bdi class="name">{name}</bdi>
        </Button>
      ))}
    </div>
  );
  if (!next) {
    return (
      <div class="strip handover">
        <p>{say("handover.idle")}</p>
        {names(players)}
        {children}
      </div>
    );
  }
  const others = players.filter((person) => person !== next);
  return (
    <div class="strip handover due">
      <div class="row">
        <Avatar sitter={sitterOf(evening, next)} />
        <h2 id="handover">{say("handover", { name: next.name })}</h2>
      </div>
      <button
        ref={takeFocus}
        type="button"
        class="button primary"
        aria-describedby="handover"
        {...guard(() => onHand(next.id))}
      >
        <Icon name="eye" />
        {say("handover.show")}
      </button>
      {others.length > 0 && names(others)}
    </div>
  );
}

const takeFocus = (button: HTMLElement | null) => button?.focus();

function RulesLink() {
  const say = useWords();
  const { server, evening, open } = useVisit();
  if (Object.keys(evening.rules.changes).length === 0) return null;
  return (
    <Button look="quiet" icon="book" onClick={() => open("rules")}>
      {say("news-rules", { rules: sayRulesName(say, server, evening.game, evening.rules) })}
    </Button>
  );
}
