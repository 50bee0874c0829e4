import { noteServerTime, type Pass, Refusal } from "./http";
import type { ActionRequest, Message, RoomView } from "./types";

const QUIET_BEFORE_PING = 4000;
const ANSWER_WITHIN = 3000;

type Path = (string | number | number[])[];

interface Incoming {
  now?: number;
  view?: RoomView;
  changes?: [Path, unknown][];
  id?: string;
  status?: number;
  error?: Message;
}

export const openSocket = (path: string): WebSocket =>
  new WebSocket(new URL(`api/${path}`, location.href).href.replace(/^http/, "ws"));

/** Copies only what leads to the change, since views on show must not be altered. */
function changed<T>(holder: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const copy = (Array.isArray(holder) ? [...holder] : { ...holder }) as Record<string | number, unknown>;
  for (const each of [key].flat()) copy[each] = changed(copy[each], rest, value);
  return copy as T;
}

/** One WebSocket. It counts as live only once a view has come through, and closes itself on silence. */
export class RoomSocket {
  live = false;
  private readonly socket: WebSocket;
  private view: RoomView | undefined;
  private timer = 0;
  private awaited: { resolve: () => void; reject: (error: Error) => void } | null = null;

  constructor(
    pass: Pass,
    private readonly onView: (view: RoomView) => void,
    private readonly onClose: () => void,
  ) {
    this.socket = openSocket(`rooms/${pass.code}/socket`);
    this.socket.onopen = () => this.socket.send(JSON.stringify({ token: pass.token, changes: true }));
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = () => this.close();
    this.after(2 * ANSWER_WITHIN, () => this.close());
  }

  send(request: ActionRequest): Promise<void> {
    return new Promise((resolve, reject) => {
      this.awaited = { resolve, reject };
      this.ask(JSON.stringify(request));
    });
  }

  /** Finds out quickly whether the socket outlived a sleep. */
  check(): void {
    if (this.live) this.ask("ping");
  }

  close(): void {
    if (!this.socket.onclose) return;
    clearTimeout(this.timer);
    this.socket.onmessage = this.socket.onclose = this.socket.onopen = null;
    this.socket.close();
    this.live = false;
    this.awaited?.reject(new Error("The socket closed"));
    this.onClose();
  }

  private ask(text: string): void {
    this.socket.send(text);
    this.after(ANSWER_WITHIN, () => this.close());
  }

  private after(delay: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, delay);
  }

  private hear({ now, view: whole, changes, id, status = 0, error }: Incoming): void {
    if (now) noteServerTime(now);
    const view = whole ?? changes?.reduce((last, change) => changed(last, ...change), this.view);
    if (view) {
      this.view = view;
      this.live = true;
      this.onView(view);
    }
    if (id !== undefined) {
      if (error) this.awaited?.reject(new Refusal(status, error));
      else this.awaited?.resolve();
      this.awaited = null;
    }
    // While an action is unanswered its deadline stands, whatever else arrives.
    if (!this.awaited) this.after(QUIET_BEFORE_PING, () => this.ask("ping"));
  }
}
