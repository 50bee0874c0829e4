// As much of a browser as a connection uses. The test plays the network, and time moves only when it says.
import { afterEach, beforeEach, mock } from "node:test";

const STEP_MS = 50;

/** Lets promises run. `setImmediate` is not mocked. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export class FakeSocket {
  readonly made = performance.now();
  readonly sent: string[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;

  constructor(readonly url: string) {
    browser.sockets.push(this);
  }

  send(text: string) {
    this.sent.push(text);
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    queueMicrotask(() => this.onclose?.());
  }

  get actions() {
    return this.sent.filter((text) => text.includes('"action"')).map((text) => JSON.parse(text));
  }

  open() {
    this.onopen?.();
  }

  async receive(message: object) {
    if (!this.closed) this.onmessage?.({ data: JSON.stringify(message) });
    await settle();
  }

  async drop() {
    this.close();
    await settle();
  }
}

export class FakeRequest {
  readonly url: URL;
  readonly reply = Promise.withResolvers<Response>();
  open = true;

  constructor(
    path: string,
    readonly options: RequestInit,
  ) {
    this.url = new URL(path, location.href);
    options.signal?.addEventListener("abort", () => this.fail());
  }

  get body() {
    return JSON.parse(this.options.body as string);
  }

  answer(body: object, status = 200, headers = {}) {
    return this.respond(Response.json(body, { status, headers }));
  }

  async respond(response: Response) {
    this.open = false;
    this.reply.resolve(response);
    await settle();
  }

  async fail() {
    this.open = false;
    this.reply.reject(new TypeError("Failed to fetch"));
    await settle();
  }
}

class Browser {
  readonly sockets: FakeSocket[] = [];
  readonly requests: FakeRequest[] = [];
  readonly timers = new Set<unknown>();
  readonly window = new EventTarget();
  readonly document = Object.assign(new EventTarget(), { hidden: false });
  readonly navigator = { onLine: true };
  elapsed = 0;

  /** In small steps, so that a timer set after an `await` runs too. */
  async wait(seconds: number) {
    for (let left = seconds * 1000; left > 0; left -= STEP_MS) {
      this.elapsed += STEP_MS;
      mock.timers.tick(STEP_MS);
      await settle();
    }
  }

  /** What `look` gives as soon as that is something, so that a test need not know how long each wait is. */
  async until<T>(look: () => T, seconds = 20): Promise<NonNullable<T>> {
    await settle();
    for (const end = this.elapsed + seconds * 1000; this.elapsed <= end; await this.wait(STEP_MS / 1000)) {
      const found = look();
      if (found) return found;
    }
    throw new Error(`It never happened: ${look}`);
  }

  async setHidden(hidden: boolean) {
    this.document.hidden = hidden;
    this.document.dispatchEvent(new Event("visibilitychange"));
    await settle();
  }

  async setOnline(online: boolean) {
    this.navigator.onLine = online;
    this.window.dispatchEvent(new Event(online ? "online" : "offline"));
    await settle();
  }
}

/** A new one for each test. */
export let browser: Browser;

export function replaceGlobals(globals: object) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

// Node's mock timers cannot say which of them are still to run.
function trackTimers({ timers }: Browser) {
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  replaceGlobals({
    setTimeout(then: () => void, ms: number) {
      const timer = set(() => timers.delete(timer) && then(), ms);
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer: number) => timers.delete(timer) && clear(timer),
  });
}

beforeEach(() => {
  browser = new Browser();
  const { window, document, navigator, requests } = browser;
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => browser.elapsed);
  mock.method(Math, "random", () => 0.5);
  trackTimers(browser);
  replaceGlobals({
    document,
    navigator,
    location: { href: "http://classroom.test/maths/#/play/ABCD" },
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    WebSocket: FakeSocket,
    fetch(path: string, options: RequestInit) {
      const request = new FakeRequest(path, options);
      requests.push(request);
      return request.reply.promise;
    },
  });
});

afterEach(() => mock.reset());
