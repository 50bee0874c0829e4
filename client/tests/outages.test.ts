import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { browser } from "./browser";
import { blockPage, goLive, live, nextPoll, nextSocket, polling, reason } from "./room";

/** Drops the current socket, and gives the seconds until there is another. */
async function secondsToReconnect() {
  await (await nextSocket()).drop();
  const dropped = browser.elapsed;
  return ((await nextSocket()).made - dropped) / 1000;
}

test("a lost server is reported, the view is kept, and its return is reported", async () => {
  const device = await polling();
  await (await nextPoll()).fail();
  assert.deepEqual(device.link, { view: { version: "first" }, online: false, ended: null });
  const poll = await nextPoll();
  assert.equal(poll.url.search, "", "a poll that waits would hide the server's return");
  await poll.answer({ version: "first" });
  assert.equal(device.link?.online, true);
});

test("a poll that is never answered counts as being offline", async () => {
  const device = await polling();
  await browser.wait(30);
  assert.equal(device.link?.online, false);
});

test("the browser's word that the network has gone or come back is acted on at once", async () => {
  const { device, socket } = await live();
  await browser.setOnline(false);
  assert.ok(socket.closed);
  await (await nextPoll()).fail();
  await (await nextSocket()).drop();
  assert.equal(device.link?.online, false);

  await browser.setOnline(true);
  await goLive("second");
  assert.equal(device.link?.online, true);
  assert.equal(browser.elapsed, 0);
});

test("a tab that wakes checks its socket", async () => {
  const { socket } = await live();
  await browser.setHidden(true);
  await socket.receive({ now: 1 });
  socket.sent.length = 0;
  await browser.setHidden(false);
  assert.deepEqual(socket.sent, ["ping"]);
});

for (const status of [401, 404]) {
  test(`a ${status} from the server ends the link`, async () => {
    const { device, socket } = await live();
    await socket.receive({ status, error: reason("gone") });
    await socket.drop();
    await (await nextPoll()).answer({ error: reason("gone") }, status);
    assert.deepEqual(device.link?.ended, reason("gone"));

    const tried = [browser.requests.length, browser.sockets.length];
    await browser.wait(120);
    assert.deepEqual([browser.requests.length, browser.sockets.length], tried);
  });

  test(`a ${status} from a filter does not`, async () => {
    const device = await polling();
    await (await nextPoll()).respond(blockPage(status));
    await (await nextPoll()).answer({ version: "second" });
    assert.deepEqual(device.link, { view: { version: "second" }, online: true, ended: null });
  });
}

test("reconnection backs off to a limit, and starts afresh once a socket has worked", async () => {
  await polling();
  const waits = [];
  for (let failure = 0; failure < 9; failure++) waits.push(await secondsToReconnect());
  for (const index of [1, 2, 3, 4]) assert.ok(waits[index] >= 1.5 * waits[index - 1], `${waits}`);
  assert.equal(waits.at(-1), waits.at(-2));

  await goLive("second");
  assert.equal(await secondsToReconnect(), waits[0]);
});

test("a class does not all reconnect in the same instant", async () => {
  await live();
  const waits = new Set();
  for (const chance of [0.1, 0.5, 0.9]) {
    mock.method(Math, "random", () => chance);
    waits.add(await secondsToReconnect());
    await goLive("again");
  }
  assert.equal(waits.size, 3);
});
