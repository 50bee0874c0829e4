// A device in a room, and the things a server says to it.
import { Connection, type Link } from "../src/api/connection";
import type { Action } from "../src/api/types";
import { browser } from "./browser";

export const PASS = { code: "ABCD", token: "secret" };
export const PAUSE: Action = { type: "pause" };
export const START: Action = { type: "start" };

export const reason = (code: string) => ({ code, message: code, values: {} });
export const blockPage = (status: number) => new Response("<h1>Blocked</h1>", { status });

const requestsTo = (path: string) => browser.requests.filter(({ url }) => url.pathname.endsWith(path));
export const polls = () => requestsTo("/view");
export const posts = () => requestsTo("/actions");
export const openPolls = () => polls().filter(({ open }) => open);
export const nextPoll = () => browser.until(() => openPolls()[0]);
export const nextPost = () => browser.until(() => posts().find(({ open }) => open));
export const nextSocket = () => browser.until(() => browser.sockets.find(({ closed }) => !closed), 120);

export class Device {
  readonly reports: Link[] = [];
  readonly connection = new Connection(PASS, (link) => this.reports.push(link));

  constructor() {
    this.connection.start();
  }

  get link() {
    return this.reports.at(-1);
  }

  get shown() {
    return this.link?.view?.version;
  }
}

/** A device that has had the view "first" by polling, and whose socket has not opened. */
export async function polling() {
  const device = new Device();
  await (await nextPoll()).answer({ version: "first" });
  return device;
}

export async function goLive(version: string) {
  const socket = await nextSocket();
  socket.open();
  await socket.receive({ view: { version } });
  return socket;
}

/** A device that has had the view "first" through its socket. */
export async function live() {
  return { device: new Device(), socket: await goLive("first") };
}
