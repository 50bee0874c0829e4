import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, replaceGlobals } from "./browser";
import { Device, goLive, live, nextPoll, nextPost, openPolls, PASS, PAUSE, polling, polls } from "./room";

test("it polls until a socket delivers a view, and then no more", async () => {
  const device = await polling();
  const [socket] = browser.sockets;
  socket.open();
  await (await nextPoll()).answer({ version: "second" });
  assert.equal(device.shown, "second");
  assert.equal(openPolls().length, 1);

  const asked = polls().length;
  await socket.receive({ view: { version: "third" } });
  assert.deepEqual(openPolls(), []);
  for (let second = 0; second < 60; second++) {
    await browser.wait(1);
    if (socket.sent.pop() === "ping") await socket.receive({ now: 1 });
  }
  assert.equal(polls().length, asked);
  assert.deepEqual(device.link, { view: { version: "third" }, online: true, ended: null });
});

test("it asks for changes, and makes them to a copy of the last view", async () => {
  const { device, socket } = await live();
  await socket.receive({
    view: { version: "a", seen: ["no", "no", "no"], tables: [{ over: false }, { over: false }] },
  });
  const before = device.link?.view;
  await socket.receive({
    changes: [
      [["version"], "b"],
      [["tables", 1, "over"], true],
      [["seen", [0, 2]], "yes"],
    ],
  });
  assert.deepEqual(device.link?.view, {
    version: "b",
    seen: ["yes", "no", "yes"],
    tables: [{ over: false }, { over: true }],
  });
  assert.deepEqual(before, {
    version: "a",
    seen: ["no", "no", "no"],
    tables: [{ over: false }, { over: false }],
  });
});

test("a poll waits for a change from the view on show", async () => {
  await polling();
  const [first, second] = polls();
  assert.equal(first.url.search, "");
  assert.equal(second.url.searchParams.get("after"), "first");
  await browser.wait(Number(second.url.searchParams.get("wait")) + 1);
  assert.ok(second.open, "it gave up before the server would have answered");
});

for (const [page, socket] of [
  ["http", "ws"],
  ["https", "wss"],
]) {
  test(`on ${page}, addresses are relative to the page and hold no token`, async () => {
    replaceGlobals({ location: { href: `${page}://classroom.test/maths/#/play/ABCD` } });
    const { url, sent } = (await live()).socket;
    assert.equal(url, `${socket}://classroom.test/maths/api/rooms/ABCD/socket`);
    assert.deepEqual(JSON.parse(sent[0]), { token: PASS.token, changes: true });
    const [poll] = polls();
    assert.equal(poll.url.href, `${page}://classroom.test/maths/api/rooms/ABCD/view`);
    assert.equal(new Headers(poll.options.headers).get("Authorization"), `Bearer ${PASS.token}`);
  });
}

test("a socket that opens and passes nothing is dropped, and play goes on by polling", async () => {
  const device = await polling();
  const [socket] = browser.sockets;
  socket.open();
  device.connection.send(PAUSE);
  await (await nextPost()).answer({ version: "second" });
  assert.equal(device.shown, "second");
  assert.deepEqual(socket.actions, []);

  await browser.until(() => socket.closed);
  await (await nextPoll()).answer({ version: "second" });
  await (await nextPoll()).answer({ version: "third" });
  assert.equal(device.shown, "third");
  assert.ok(device.reports.every(({ online }) => online));
});

test("a live socket that falls silent is pinged, and then given up for polling", async () => {
  const { device, socket } = await live();
  await browser.until(() => socket.closed);
  assert.equal(socket.sent.at(-1), "ping");
  await (await nextPoll()).answer({ version: "second" });
  assert.equal(device.shown, "second");
});

test("a browser that forbids WebSockets polls", async () => {
  replaceGlobals({ WebSocket: undefined });
  assert.equal((await polling()).shown, "first");
});

test("a hidden tab holds no poll, and catches up when it is shown", async () => {
  const device = await polling();
  const asked = polls().length;
  await browser.setHidden(true);
  assert.deepEqual(openPolls(), []);
  await browser.wait(60);
  assert.equal(polls().length, asked);

  await browser.setHidden(false);
  assert.equal(openPolls().length, 1);
  await openPolls()[0].answer({ version: "second" });
  assert.equal(device.shown, "second");
});

test("a tab opened in the background fetches one view", async () => {
  await browser.setHidden(true);
  assert.equal((await polling()).shown, "first");
  assert.deepEqual(openPolls(), []);
});

test("a stale poll does not overwrite an action's reply", async () => {
  const device = await polling();
  const poll = await nextPoll();
  device.connection.send(PAUSE);
  await (await nextPost()).answer({ version: "newer" });
  await poll.answer({ version: "older" });
  assert.equal(device.shown, "newer");
  assert.equal((await nextPoll()).url.searchParams.get("after"), "newer");
});

test("a poll that was too far on to cancel does not overwrite a socket's view", async () => {
  const device = new Device();
  const body = Promise.withResolvers();
  await (await nextPoll()).respond(Object.assign(new Response(), { json: () => body.promise }));
  await goLive("newer");
  body.resolve({ version: "older" });
  await browser.wait(1);
  assert.equal(device.shown, "newer");
});

test("an action's stale reply does not overwrite a poll's view", async () => {
  const device = await polling();
  device.connection.send(PAUSE);
  const post = await nextPost();
  await (await nextPoll()).answer({ version: "newer" });
  await post.answer({ version: "older" });
  assert.equal(device.shown, "newer");
});
