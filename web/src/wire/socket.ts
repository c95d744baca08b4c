import { address } from "../browser/address";
import type { ClientMessage, ServerMessage } from "./messages";

const HEARTBEAT = 5000;
const LONGEST_RETRY = 2000;
/** After these, connecting again would change nothing. */
export const FINAL_ERRORS = ["unknown-table", "wrong-token", "removed", "moved"];

interface Listener {
  onMessage: (message: ServerMessage) => void;
  onOffline: () => void;
}

/** One person's line to a table. It reconnects by itself, and is then sent the whole state. */
export class TableSocket {
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;

  constructor(
    private readonly table: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    this.connect();
    addEventListener("online", this.probe);
    document.addEventListener("visibilitychange", this.probe);
  }

  /** Returns whether the message left. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    removeEventListener("online", this.probe);
    document.removeEventListener("visibilitychange", this.probe);
    this.hangUp();
  }

  private readonly connect = () => {
    this.hangUp();
    const url = address(`api/tables/${this.table}/socket`);
    const socket = (this.socket = new WebSocket(url.href.replace(/^http/, "ws")));
    socket.onopen = () => this.send({ type: "hello", token: this.token, notices: true });
    socket.onclose = this.retry;
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as ServerMessage;
      this.failures = 0;
      this.after(HEARTBEAT, this.probe);
      if (message.type === "error" && FINAL_ERRORS.includes(message.code)) this.close();
      this.listener.onMessage(message);
    };
    this.after(2 * HEARTBEAT, this.retry);
  };

  /** A phone that slept may hold a dead socket that looks open: only an answer proves the line. */
  private readonly probe = () => {
    if (this.send({ type: "ping" })) this.after(HEARTBEAT, this.retry);
    else this.connect();
  };

  private readonly retry = () => {
    this.hangUp();
    this.listener.onOffline();
    this.after(Math.min(200 * 2 ** this.failures++, LONGEST_RETRY), this.connect);
  };

  private after(delay: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }
}
