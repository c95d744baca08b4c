import { useState } from "preact/hooks";
import { ClubCorner } from "../../club/ClubCorner";
import { sayPolitely } from "../../games/names";
import { useFeature } from "../../wire/server";
import { useWords } from "../../words/words";
import { FaceChoices } from "../seats/faces";
import { Invitation } from "../seats/Invitation";
import { JoinForm } from "../seats/JoinForm";
import { NextGame, StartButton } from "./NextRound";
import { People } from "../seats/People";
import { Section } from "../../ui/Section";
import { BetweenRounds } from "./BetweenRounds";
import { Standings } from "./Scores";
import { SittingOffers } from "../seats/sittingOut";
import { freeSeats, hostName, seated, useVisit } from "../../visit/visit";

/** The screen before the first round, or after one that was dropped. */
export function Gathering() {
  const say = useWords();
  const { state, evening, locals, hosting } = useVisit();
  const invitations = useFeature("invitations");
  const full = freeSeats(evening) === 0;
  // Somebody who has dropped a round against bots wants another, and no invitation.
  const [alone] = useState(full && seated(evening).every((it) => it.bot ?? locals.includes(it)));
  const inviting = hosting && !alone;
  const invitation = invitations && locals.length > 0 && !(alone && full) && (
    <Section title={say("invitation")}>
      <Invitation />
    </Section>
  );
  return (
    <BetweenRounds title={sayPolitely(say, `game-${evening.game}`, evening.options.polite)}>
      <div class="gathering">
        {locals.length === 0 && (
          <Section title={say("join.welcome", { name: hostName(state) })}>
            <ClubCorner guestForm={<JoinForm label={say("your-name")} />} />
          </Section>
        )}
        {inviting && invitation}
        <Section title={say("people")}>
          <People />
          <SittingOffers absent />
          <ClubCorner guestsOnly />
          <FaceChoices />
        </Section>
        <NextGame />
        {evening.rounds > 0 && <Standings />}
        {!inviting && invitation}
      </div>
      {locals.length > 0 && <StartButton />}
    </BetweenRounds>
  );
}
