import { inRoom, type Pass, Refusal, randomId, UNREACHABLE } from "./http";
import { server } from "./server";
import { RoomSocket } from "./socket";
import type { Action, ActionRequest, Message, RoomView } from "./types";

const POLL_SECONDS = 10;
const SLACK_SECONDS = 5;

export interface Link {
  view: RoomView | null;
  online: boolean;
  ended: Message | null;
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
// Spread out, so that a whole class does not come back in the same instant.
const about = (ms: number) => ms * (0.5 + Math.random());

/** A device's link to a room. It polls whenever no socket is live, so falling back takes no time. */
export class Connection {
  /** Actions not yet answered. */
  pending = 0;
  /** The latest move or sum, until it is answered. */
  private move: { json: string; sent: Promise<Message | null> } | null = null;
  private link: Link = { view: null, online: true, ended: null };
  private socket: RoomSocket | null = null;
  private poll: AbortController | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private socketTimer = 0;
  private socketFailures = 0;
  private stopped = false;

  constructor(
    private readonly pass: Pass,
    private readonly onChange: (link: Link) => void,
  ) {}

  start(): void {
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    addEventListener("offline", this.wake);
    this.openSocket();
    this.startPolling();
  }

  stop(): void {
    this.stopped = true;
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    removeEventListener("offline", this.wake);
    clearTimeout(this.socketTimer);
    this.socket?.close();
    this.stopPolling();
  }

  /** Whether a move is on its way, so that the table on show is out of date. */
  get moving(): boolean {
    return this.move !== null;
  }

  /** Delivers an action once, in order, however many tries that takes. Gives the reason if it is refused. */
  send(action: Action): Promise<Message | null> {
    const json = JSON.stringify(action);
    // A child who sees nothing happen taps again.
    if (json === this.move?.json) return this.move.sent;
    this.pending++;
    const request = { id: randomId(), action };
    const sent = this.queue
      .then(() => this.deliver(request))
      .finally(() => {
        this.pending--;
        if (this.move?.sent === sent) this.move = null;
      });
    if (action.type === "move" || action.type === "sum") this.move = { json, sent };
    this.queue = sent;
    return sent;
  }

  private async deliver(request: ActionRequest): Promise<Message | null> {
    do {
      const socket = this.socket?.live ? this.socket : null;
      try {
        await (socket ? socket.send(request) : this.post(request));
        return this.answered(null);
      } catch (error) {
        if (error instanceof Refusal && error.status !== 503) return this.answered(error.reason);
        if (socket && !(error instanceof Refusal)) continue;
        this.update({ online: false });
        await sleep(about(1000));
      }
    } while (!this.stopped);
    return this.link.ended ?? UNREACHABLE;
  }

  /** An answer shows that the server is there, even if no new view comes with it. */
  private answered(refusal: Message | null): Message | null {
    if (!this.link.online) this.update({ online: true });
    return refusal;
  }

  private async post(request: ActionRequest): Promise<void> {
    const before = this.link.view;
    const show = (view?: RoomView | null) => {
      // Versions have no order. If a view has come meanwhile, whatever brought it will bring the next.
      if (!view || this.link.view !== before || this.socket?.live) return;
      this.update({ view, online: true });
      if (!this.poll) this.startPolling();
    };
    try {
      show(await inRoom<RoomView>(this.pass, "/actions", { body: request, seconds: 2 * SLACK_SECONDS }));
    } catch (error) {
      if (error instanceof Refusal) show(error.view);
      throw error;
    }
  }

  private readonly wake = (): void => {
    if (navigator.onLine) this.socket?.check();
    else this.socket?.close();
    if (!this.socket) this.openSocket();
    this.startPolling(true);
  };

  private openSocket(): void {
    if (server.onDevice) return;
    clearTimeout(this.socketTimer);
    const onView = (view: RoomView) => {
      this.socketFailures = 0;
      this.stopPolling();
      this.update({ view, online: true });
    };
    const onClose = () => {
      this.socket = null;
      if (this.stopped) return;
      if (!this.poll) this.startPolling(true);
      const wait = Math.min(60_000, 1000 * 2 ** this.socketFailures++);
      this.socketTimer = setTimeout(() => this.openSocket(), about(wait));
    };
    try {
      this.socket = new RoomSocket(this.pass, onView, onClose);
    } catch {
      // This browser allows no WebSockets at all, so polling is all there is.
    }
  }

  private stopPolling(): void {
    const poll = this.poll;
    this.poll = null;
    poll?.abort();
  }

  /** When `unsure`, the first request does not wait, so that a lost connection shows at once. */
  private async startPolling(unsure = false): Promise<void> {
    this.stopPolling();
    let after = unsure ? undefined : this.link.view?.version;
    // Browsers allow six connections to a host, so a hidden tab holds none open.
    while (!this.stopped && !this.socket?.live && !(document.hidden && this.link.view)) {
      const abort = new AbortController();
      this.poll = abort;
      try {
        const path = after ? `/view?after=${after}&wait=${POLL_SECONDS}` : "/view";
        const seconds = SLACK_SECONDS + (after ? POLL_SECONDS : 0);
        const before = this.link.view;
        const view = await inRoom<RoomView>(this.pass, path, { abort, seconds });
        if (this.poll !== abort) return;
        // An action's reply that came meanwhile may be the newer. If not, the next poll returns at once.
        this.update(this.link.view === before ? { view, online: true } : { online: true });
        after = this.link.view?.version;
      } catch (error) {
        if (this.poll !== abort) return;
        if (error instanceof Refusal && error.final) {
          this.update({ ended: error.reason });
          return this.stop();
        }
        this.update({ online: false });
        after = undefined;
        await sleep(about(1500));
        if (this.poll !== abort) return;
      }
    }
    this.poll = null;
  }

  private update(changes: Partial<Link>): void {
    this.link = { ...this.link, ...changes };
    if (!this.stopped) this.onChange(this.link);
  }
}
