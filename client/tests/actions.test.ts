import assert from "node:assert/strict";
import { test } from "node:test";
import type { Action } from "../src/api/types";
import { browser, type FakeRequest } from "./browser";
import { blockPage, live, nextPost, PAUSE, polling, posts, reason, START } from "./room";

test("over a socket, actions are delivered in order, once", async () => {
  const { device, socket } = await live();
  const sent = [START, PAUSE, PAUSE].map((action) => device.connection.send(action));
  for (const index of sent.keys()) {
    const { id } = await browser.until(() => socket.actions[index]);
    assert.equal(socket.actions.length, index + 1);
    assert.equal(device.connection.pending, sent.length - index);
    await socket.receive({ id });
  }
  assert.deepEqual(await Promise.all(sent), [null, null, null]);
  assert.equal(device.connection.pending, 0);

  await browser.wait(60);
  assert.deepEqual(
    socket.actions.map(({ action }) => action),
    [START, PAUSE, PAUSE],
  );
  assert.equal(new Set(socket.actions.map(({ id }) => id)).size, 3);
  assert.deepEqual(posts(), []);
});

test("over HTTP, an action does not overtake one that is being tried again", async () => {
  const { connection } = await polling();
  connection.send(START);
  connection.send(PAUSE);
  await (await nextPost()).fail();
  await (await nextPost()).answer({ version: "second" });
  await (await nextPost()).answer({ version: "third" });
  await browser.wait(60);
  assert.deepEqual(
    posts().map(({ body }) => body.action),
    [START, START, PAUSE],
  );
});

for (const fate of ["goes unanswered", "is cut off"]) {
  test(`an action that ${fate} on the socket is sent over HTTP with the same id`, async () => {
    const { device, socket } = await live();
    const sent = device.connection.send(PAUSE);
    const request = await browser.until(() => socket.actions[0]);
    if (fate === "is cut off") await socket.drop();
    const post = await nextPost();
    assert.deepEqual(post.body, request);
    await post.answer({ version: "second" });
    assert.equal(await sent, null);
    assert.equal(device.shown, "second");
    assert.ok(device.reports.every(({ online }) => online));
  });
}

test("other players' moves do not keep an unanswered action waiting", async () => {
  const { device, socket } = await live();
  device.connection.send(PAUSE);
  for (let second = 0; second < 10; second++) {
    await browser.wait(1);
    await socket.receive({ view: { version: `move ${second}` } });
  }
  assert.deepEqual(posts()[0]?.body, socket.actions[0]);
});

test("a refusal on the socket is returned and not tried again", async () => {
  const { device, socket } = await live();
  const sent = device.connection.send(PAUSE);
  const { id } = await browser.until(() => socket.actions[0]);
  await socket.receive({ id, status: 409, error: reason("late") });
  await browser.wait(60);
  assert.deepEqual([socket.actions.length, posts().length], [1, 0]);
  assert.deepEqual(await sent, reason("late"));
});

test("a refusal over HTTP is returned with its view, and the next action goes ahead", async () => {
  const device = await polling();
  const sent = [START, PAUSE].map((action) => device.connection.send(action));
  await (await nextPost()).answer({ error: reason("late"), view: { version: "second" } }, 409);
  assert.equal(device.shown, "second");
  const post = await nextPost();
  assert.deepEqual(post.body.action, PAUSE);
  await post.answer({ version: "third" });
  assert.deepEqual(await Promise.all(sent), [reason("late"), null]);
});

const mishaps: Record<string, (post: FakeRequest) => Promise<unknown>> = {
  "a 503": (post) => post.answer({ error: reason("busy") }, 503),
  "a filter's block page": (post) => post.respond(blockPage(403)),
  "a block page sent as a success": (post) => post.respond(blockPage(200)),
  "a proxy's own JSON": (post) => post.answer({ error: "No such route" }, 404),
  "a lost connection": (post) => post.fail(),
  "no reply at all": (post) => browser.until(() => !post.open),
};

for (const [name, mishap] of Object.entries(mishaps)) {
  test(`after ${name}, an action is tried again with the same id`, async () => {
    const device = await polling();
    const sent = device.connection.send(PAUSE);
    const first = await nextPost();
    await mishap(first);
    assert.equal(posts().length, 1, "it did not pause first");
    assert.equal(device.link?.online, false);

    const second = await nextPost();
    assert.deepEqual(second.body, first.body);
    await second.answer({ version: "second" });
    assert.equal(await sent, null);
    assert.deepEqual(device.link, { view: { version: "second" }, online: true, ended: null });
  });
}

test("after a 503 on the socket, an action is tried again there", async () => {
  const { device, socket } = await live();
  const sent = device.connection.send(PAUSE);
  const first = await browser.until(() => socket.actions[0]);
  await socket.receive({ id: first.id, status: 503, error: reason("busy") });
  assert.equal(socket.actions.length, 1, "it did not pause first");
  assert.deepEqual(await browser.until(() => socket.actions[1]), first);
  await socket.receive({ id: first.id, view: { version: "second" } });
  assert.equal(await sent, null);
  assert.equal(device.link?.online, true);
});

for (const answer of [{}, { status: 409, error: reason("late") }]) {
  test(`after a 503, the answer ${JSON.stringify(answer)} with no view is enough to be online`, async () => {
    const { device, socket } = await live();
    device.connection.send(PAUSE);
    const { id } = await browser.until(() => socket.actions[0]);
    await socket.receive({ id, status: 503, error: reason("busy") });
    assert.equal(device.link?.online, false);
    await browser.until(() => socket.actions[1]);
    await socket.receive({ id, ...answer });
    assert.equal(device.link?.online, true);
  });
}

const answer = (text: string): Action => ({
  type: "sum",
  seat: 0,
  decision: "1",
  move: { type: "sum_answer", index: 0, text },
});

test("a move waits behind any other action, and is dropped only as a repeat of one on its way", async () => {
  const { connection } = await polling();
  const here: Action = { type: "here" };
  const sent = [here, answer("7"), here, answer("7"), answer("8")].map((action) => connection.send(action));
  while (connection.pending) await (await nextPost()).answer({ version: "next" });
  assert.deepEqual(await Promise.all(sent), Array(5).fill(null));
  assert.equal(connection.moving, false);
  connection.send(answer("8"));
  await nextPost();
  assert.deepEqual(
    posts().map(({ body }) => body.action),
    [here, answer("7"), here, answer("8"), answer("8")],
  );
});
