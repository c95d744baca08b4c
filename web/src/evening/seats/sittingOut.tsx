import type { ComponentChildren } from "preact";
import { GAMES } from "../../games/catalogue";
import { Button } from "../../ui/Button";
import { Confirmed } from "../../ui/Confirmed";
import { useTapGuard } from "../../ui/tapGuard";
import type { Person } from "../../wire/messages";
import { useWords } from "../../words/words";
import { isAway, seated, useVisit } from "../../visit/visit";

interface Props {
  person: Person;
  children: (toggle: () => void) => ComponentChildren;
  onDone?: () => void;
}

/** Sits somebody out from the next round, or deals them in again: as themselves, or as the host. */
export function SitOut({ person, children, onDone }: Props) {
  const { evening, locals, send } = useVisit();
  const { id, name, title, sitting_out: out } = person;
  function toggle() {
    send({ type: "sit_out", person: id, out: !out }, locals.includes(person) ? id : undefined);
    onDone?.();
  }
  // A round in progress is about to give them one.
  const titled = title !== null || (evening.status === "playing" && GAMES[evening.game]?.servant);
  if (out || !titled) return <>{children(toggle)}</>;
  return (
    <Confirmed id="sit-out-titled" details={{ name }} onConfirm={toggle}>
      {children}
    </Confirmed>
  );
}

/** Offers, before a deal, a way back in to those here, and to the host a way to skip the absent. */
export function SittingOffers({ absent }: { absent: boolean }) {
  const say = useWords();
  const { state, evening, locals, hosting } = useVisit();
  const people = seated(evening).filter((person) =>
    locals.includes(person)
      ? person.sitting_out
      : absent && hosting && !person.sitting_out && isAway(state, person),
  );
  const guard = useTapGuard(people.length);
  return (
    <>
      {people.map((person) => (
        <SitOut key={person.id} person={person}>
          {(toggle) => (
            <Button icon="chair" {...guard(toggle)}>
              {say(person.sitting_out ? "sit-out.back" : "sit-out.absent", { name: person.name })}
            </Button>
          )}
        </SitOut>
      ))}
    </>
  );
}
