// The page's end of the engine, which runs in a worker so that thinking never freezes the page.
import type { Asked } from "../api/server";
import type { Answer, FromWorker, Status, ToWorker } from "./messages";

const RETRY_MS = 3000;

export class Engine {
  status: Status = { stage: "loading", progress: 0, saving: true };
  private worker: Worker;
  private readonly unsent: ToWorker[] = [];
  private readonly awaited = new Map<number, (answer: Answer) => void>();
  private readonly listeners = new Set<() => void>();
  private asked = 0;

  constructor() {
    this.worker = this.startWorker();
  }

  /** Whether the page has asked for something that has to wait for the engine. */
  get keepingWaiting(): boolean {
    return this.status.stage !== "ready" && this.awaited.size > 0;
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** It never times out: there is no network to lose a reply, and a slow tablet only needs longer. */
  async ask({ method, path, token, body, abort }: Asked): Promise<Response> {
    if (path === "games") return new Response(GAMES_JSON);
    const id = this.asked++;
    const answered = new Promise<Answer>((resolve, reject) => {
      this.awaited.set(id, resolve);
      abort.signal.addEventListener("abort", () => {
        this.tell({ hangUp: id });
        reject(abort.signal.reason);
      });
    });
    this.tell({ id, method, path, token, body });
    this.change({});
    try {
      const { status, body, now } = await answered;
      return new Response(body.length ? body : null, { status, headers: { "Server-Time": String(now) } });
    } finally {
      this.awaited.delete(id);
      this.change({});
    }
  }

  private startWorker(): Worker {
    const worker = new Worker(WORKER, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("change" in data) this.change(data.change);
      else this.awaited.get(data.id)?.(data);
    };
    worker.onerror = () => this.status.stage !== "ready" && this.change({ stage: "stalled" });
    worker.postMessage({ site: new URL(".", location.href).href });
    return worker;
  }

  /** A worker that could not load is replaced. The parts that it did fetch are kept. */
  private tryAgain(): void {
    this.worker.terminate();
    setTimeout(() => {
      this.worker = this.startWorker();
    }, RETRY_MS);
  }

  private tell(message: ToWorker): void {
    if (this.status.stage === "ready") this.worker.postMessage(message);
    else this.unsent.push(message);
  }

  private change(change: Partial<Status>): void {
    this.status = { ...this.status, ...change };
    if (change.stage === "stalled") this.tryAgain();
    if (change.stage === "ready") for (const message of this.unsent.splice(0)) this.tell(message);
    for (const listener of this.listeners) listener();
  }
}
