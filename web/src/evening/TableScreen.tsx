import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../browser/storage";
import { Round } from "../round/Round";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import type { Error as Refusal, State } from "../wire/messages";
import { FINAL_ERRORS, TableSocket } from "../wire/socket";
import { sayError } from "../words/errors";
import { useWords } from "../words/words";
import { findTicket } from "./tickets";

/** Frames a table: holds its socket, and shows the round or what comes between rounds. */
export function TableScreen({ table }: { table: string }) {
  const say = useWords();
  const store = useStore();
  const socket = useRef<TableSocket>(null);
  const [state, setState] = useState<State | null>(null);
  const [error, setError] = useState<Refusal | null>(null);
  const [offline, setOffline] = useState(false);

  useEffect(() => {
    const ticket = findTicket(store, table);
    const line: TableSocket = new TableSocket(table, ticket?.token ?? null, {
      onOffline: () => setOffline(true),
      onMessage(message) {
        setOffline(false);
        if (message.type === "error") setError(message);
        if (message.type !== "state") return;
        setState(message);
        if (ticket?.quick && message.evening.status === "gathering") line.send({ type: "start" });
      },
    });
    socket.current = line;
    return () => line.close();
  }, [store, table]);

  if (error && FINAL_ERRORS.includes(error.code)) {
    return <Notice title={say("no-table")} text={sayError(say, error)} />;
  }
  if (!state?.view) {
    return offline ? <Notice title={say("offline")} text={say("offline.text")} /> : null;
  }
  return (
    <Round
      state={state}
      refusal={error}
      banner={offline ? say("offline.text") : undefined}
      onMove={(ask, move) => socket.current?.send({ type: "move", ask, move })}
      onSweep={() => socket.current?.send({ type: "sweep" })}
      afterwards={
        <Button look="primary" onClick={() => socket.current?.send({ type: "start" })}>
          {say("next-round")}
        </Button>
      }
    />
  );
}
