import { Asking } from "../../claims/Asking";
import { Avatar } from "../../table/Avatar";
import { Button } from "../../ui/Button";
import { findPerson, isAway, seated, sitterOf, useVisit } from "../../visit/visit";
import type { Admission, Claimed } from "../../wire/messages";
import { useWords } from "../../words/words";

/** Lets somebody on a new device tap their name, and wait to be let in. */
export function ComingBack({ name }: { name?: string }) {
  const say = useWords();
  const { table, state, evening, locals, admit, open } = useVisit();
  if (name !== undefined) {
    return (
      <Asking<Claimed, Admission>
        key={name}
        path={`api/tables/${table}/claims`}
        body={{ name }}
        onGranted={(admission) => {
          admit(admission);
          open(null);
        }}
      >
        {(claimed) => <WhoLetsIn {...claimed} />}
      </Asking>
    );
  }
  const people = seated(evening)
    .filter((it) => !it.bot && !locals.includes(it))
    .sort((a, b) => Number(isAway(state, b)) - Number(isAway(state, a)));
  return (
    <>
      <p>{say("claim-who")}</p>
      <div class="entries">
        {people.map((it) => (
          <Button key={it.id} look="quiet" onClick={() => open("claim", it.name)}>
            <Avatar sitter={sitterOf(evening, it)} />
            <bdi class="name">{it.name}</bdi>
            {isAway(state, it) && <span class="soft">{say("sign-away")}</span>}
          </Button>
        ))}
      </div>
      <Button icon="key" onClick={() => open("code-entry")}>
        {say("panel-code-entry")}
      </Button>
    </>
  );
}

function WhoLetsIn({ person, away, host }: Claimed) {
  const say = useWords();
  const { state, evening } = useVisit();
  const approver = host !== person && findPerson(evening, host);
  const dealtIn = evening.status === "playing" && state.round?.seats.includes(person);
  return (
    <>
      {!away && <p>{say("claim-wait.connected")}</p>}
      {approver && <p>{say("claim-wait.host", { host: approver.name })}</p>}
      {away && !approver && <p>{say("claim-wait.nobody")}</p>}
      {away && dealtIn && <p class="soft">{say("claim-wait.round")}</p>}
    </>
  );
}
