// A claim is somebody's request to come back, on a new device, to their seat or their club.
import { createContext, type ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { useComputer } from "../network/computer";
import { lazy } from "../ui/lazy";
import { request, useAnswer } from "../wire/api";
import type { Refusal, WaitingClaim } from "../wire/messages";

export const POLLING = 2000;

/** A claim that this device may answer. */
export interface Claim {
  id: string;
  /** The asker sees it too, and says it to prove who they are. */
  word: string;
  name: string;
  /** `own` is for a seat that is on this device, and `removed` for one that the host took away. */
  kind: "seat" | "connected" | "own" | "removed" | "member";
  /** With `lost`, a member's other devices are shut out. Resolves with a refusal, if there is one. */
  answer: (admit: boolean, lost: boolean) => Promise<Refusal | undefined>;
}

/** Answers a claim at `path`, as clubs and the computer's own page do. */
export const answerAt =
  (path: string, token?: string): Claim["answer"] =>
  async (admit, lost) => {
    const method = admit ? "POST" : "DELETE";
    return (await request(admit && lost ? `${path}?lost=true` : path, undefined, { method, token }))
      .error;
  };

const Card = lazy(async () => (await import("./Card")).Card, "claims");

const ClaimsContext = createContext<{
  ofComputer: Claim[];
  answered: string[];
  onAnswered: (id: string) => void;
}>({ ofComputer: [], answered: [], onAnswered: () => undefined });

/** Holds the waiting claims: all of them on the computer's own page, which may admit anybody. */
export function ClaimsProvider({ children }: { children: ComponentChildren }) {
  const [answered, setAnswered] = useState<string[]>([]);
  const { value = [] } = useAnswer<WaitingClaim[]>(useComputer() ? "api/claims" : null, {
    again: ({ error }) => (error ? null : POLLING),
  });
  const ofComputer = value.map(({ club, ...claim }): Claim => ({
    ...claim,
    kind: club === null ? "seat" : "member",
    answer: answerAt(`api/claims/${claim.id}`),
  }));
  const onAnswered = (id: string) => setAnswered((all) => [...all, id]);
  return (
    <ClaimsContext.Provider value={{ ofComputer, answered, onAnswered }}>
      {children}
    </ClaimsContext.Provider>
  );
}

/** Shows the first claim that waits, of a screen's own `claims` and the computer's. */
export function ClaimAlert({ claims = [] }: { claims?: Claim[] }) {
  const { ofComputer, answered, onAnswered } = useContext(ClaimsContext);
  const claim = [...claims, ...ofComputer].find(({ id }) => !answered.includes(id));
  if (!claim) return null;
  // The computer gives full powers back. Only a seat's own device can pass its hand on.
  const { answer } =
    (claim.kind !== "own" && ofComputer.find(({ id }) => id === claim.id)) || claim;
  return (
    <Card key={claim.id} claim={{ ...claim, answer }} onAnswered={() => onAnswered(claim.id)} />
  );
}
