// What the other screens show of the network. Only the computer's own page loads the rest.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ownPageSecret } from "../browser/ownPage";
import { lazy } from "../ui/lazy";
import { useAnswer, type Answer } from "../wire/api";
import type { Network } from "../wire/messages";
import { useServer } from "../wire/server";
import { useWords } from "../words/words";
import { ComputerContext, sharedAddress, useComputer } from "./computer";

const Sharing = lazy(async () => (await import("./Sharing")).Sharing, "network");
const Dropped = lazy(async () => (await import("./Sharing")).Dropped, "network");
const Quit = lazy(async () => (await import("./Quit")).Quit, "network");
const HasQuit = lazy(async () => (await import("./Quit")).HasQuit, "network");

const WAITING = ["starting", "consent", "missing"];

function again({ value }: Answer<Network>) {
  if (value && !value.computer) return null;
  return WAITING.includes(value?.computer?.tunnel.stage ?? "") ? 500 : 3000;
}

/** Follows who can reach the server, on every screen of the computer's own page. */
export function WatchComputer({ children }: { children: ComponentChildren }) {
  const server = useServer();
  const [hasQuit, setHasQuit] = useState(false);
  const [alarm, setAlarm] = useState(false);
  const wanted = server.value?.features.includes("invitations") && ownPageSecret() && !hasQuit;
  const { value, refresh } = useAnswer<Network>(wanted ? "api/network" : null, { again });
  const stage = value?.computer?.tunnel.stage;
  useEffect(() => {
    if (value && value.address !== server.value?.address) void server.refresh();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each answer
  }, [value]);
  useEffect(() => {
    if (stage === "dropped") setAlarm(true);
  }, [stage]);

  if (hasQuit) return <HasQuit />;
  const computer = value?.computer && {
    ...value.computer,
    refresh,
    onQuit: () => setHasQuit(true),
  };
  return (
    <ComputerContext.Provider value={computer ?? null}>
      {children}
      {alarm && <Dropped onClose={() => setAlarm(false)} />}
    </ComputerContext.Provider>
  );
}

/** Goes beside a link: says if nobody else can follow it, and has the buttons that let them. */
export function Reach() {
  const say = useWords();
  const { value: server } = useServer();
  const computer = useComputer();
  const alone = server && sharedAddress(server) === null;
  return (
    <>
      {alone && <b>{say("alone")}</b>}
      {computer ? <Sharing /> : alone && <p class="soft">{say("alone.advice")}</p>}
    </>
  );
}

/** The home page's buttons to quit, and to stop sharing. */
export function ThisComputer() {
  const computer = useComputer();
  return ownPageSecret() ? <footer>{computer && <Quit />}</footer> : null;
}
