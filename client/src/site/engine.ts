// The page's end of the engine, which runs in a worker so that thinking never freezes the page.
import type { Asked } from "../api/server";
import { wantedLanguage } from "../device/language";
import type { Answer, FromWorker, Question, Status } from "./messages";

const RETRY_MS = 3000;

export class Engine {
  status: Status = { stage: "loading", progress: 0, saving: true };
  private worker: Worker;
  private readonly unsent = new Set<Question>();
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
    if (path in READY_MADE) return new Response(READY_MADE[path]);
    const id = this.asked++;
    const question = { id, method, path, token, body };
    const answered = new Promise<Answer>((resolve, reject) => {
      this.awaited.set(id, resolve);
      abort.signal.addEventListener("abort", () => {
        if (!this.unsent.delete(question)) this.worker.postMessage({ hangUp: id });
        reject(abort.signal.reason);
      });
    });
    this.unsent.add(question);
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
    worker.postMessage({ site: new URL(".", location.href).href, language: wantedLanguage().code });
    return worker;
  }

  /** A worker that could not load is replaced. The parts that it did fetch are kept. */
  private tryAgain(): void {
    this.worker.terminate();
    setTimeout(() => {
      this.worker = this.startWorker();
    }, RETRY_MS);
  }

  private change(change: Partial<Status>): void {
    this.status = { ...this.status, ...change };
    if (change.stage === "stalled") this.tryAgain();
    if (this.status.stage === "ready") {
      for (const question of this.unsent) this.worker.postMessage(question);
      this.unsent.clear();
    }
    for (const listener of this.listeners) listener();
  }
}
