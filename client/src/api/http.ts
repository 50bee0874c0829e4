import { plainDigits } from "../wording/notation";
import { server } from "./server";
import type { Action, Message, RoomView } from "./types";

/** A seat in a room: all that a device needs to get back to it. */
export interface Pass {
  code: string;
  token: string;
}

/** The server said no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly reason: Message,
    readonly view?: RoomView | null,
  ) {
    super(reason.code);
  }

  /** The room has been closed, or this device's seat has gone to another. */
  get final(): boolean {
    return this.status === 401 || this.status === 404;
  }
}

export interface Request {
  method?: string;
  body?: unknown;
  /** In place of `body`, JSON that is written already. */
  text?: string;
  token?: string;
  seconds?: number;
  abort?: AbortController;
}

let serverAhead = 0;

/** Notes the server's clock against a steady one, since the device's own may be wrong. */
export function noteServerTime(seconds: number): void {
  serverAhead = seconds - performance.now() / 1000;
}

export const serverTime = (): number => performance.now() / 1000 + serverAhead;

function request<T>(path: string, options: Request, read: (reply: Response) => Promise<T>): Promise<T> {
  const { token = "", seconds = 20, abort = new AbortController() } = options;
  const body = options.text ?? (options.body ? JSON.stringify(options.body) : "");
  const method = options.method ?? (body ? "POST" : "GET");
  return server.ask({ method, path, token, body, seconds, abort }, async (reply) => {
    const time = reply.headers.get("Server-Time");
    if (time) noteServerTime(Number(time));
    if (reply.ok) return read(reply);
    // A filter's block page or a proxy's error is not the server's word, and fails here like a lost reply.
    const { error, view } = await reply.json();
    throw error?.code ? new Refusal(reply.status, error, view) : new Error(`Status ${reply.status}`);
  });
}

export const call = <T>(path: string, options: Request = {}): Promise<T> =>
  request(path, options, async (reply) => (reply.status === 204 ? null : reply.json()));

export const inRoom = <T>({ code, token }: Pass, path: string, options: Request = {}): Promise<T> =>
  call(`rooms/${code}${path}`, { ...options, token });

/** An action whose refusal is thrown, for a form to show, or for a room that is not on screen yet. */
export const act = (pass: Pass, action: Action): Promise<RoomView> =>
  inRoom(pass, "/actions", { body: { id: randomId(), action } });

export async function download(path: string, filename: string, options: Request = {}): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await request(path, { seconds: 60, ...options }, (reply) => reply.blob()));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const UNREACHABLE: Message = { code: "net.unreachable", values: {} };

/** A game that cannot be opened just now is still there, so its pass is worth keeping. */
export const isForGood = (reason: Message): boolean => reason.code !== "room.damaged";

export const reasonFor = (error: unknown): Message => (error instanceof Refusal ? error.reason : UNREACHABLE);

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36).padStart(7, "0")).join("");

// A child with a Cyrillic keyboard types the letters that look the same.
const LOOK_ALIKES = { С: "C", Н: "H", К: "K", М: "M", Р: "P", Т: "T", Х: "X" } as Record<string, string>;

/** A code or a key, however it was typed. */
export const readCode = (typed: string): string =>
  plainDigits(typed)
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, (other) => LOOK_ALIKES[other] ?? "");

export const hasOtherLetters = (typed: string): boolean =>
  Array.from(typed).some((letter) => /\p{L}/u.test(letter) && !readCode(letter));

export const inThrees = (code: string): string => code.replace(/(...)(?=.)/g, "$1 ");
