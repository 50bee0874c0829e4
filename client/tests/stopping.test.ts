import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, settle } from "./browser";
import { Device, live, nextPoll, nextPost, openPolls, PAUSE, polling, posts, START } from "./room";

const states: Record<string, () => Promise<Device>> = {
  connecting: async () => new Device(),
  polling,
  live: async () => (await live()).device,
  async "waiting to reconnect"() {
    const { device, socket } = await live();
    await socket.drop();
    return device;
  },
};

async function assertStaysQuiet(device: Device) {
  const activity = () => [browser.requests.length, browser.sockets.length, device.reports.length];
  const before = activity();
  await browser.setHidden(false);
  await browser.setOnline(false);
  await browser.setOnline(true);
  await browser.wait(120);
  assert.deepEqual(activity(), before);
  assert.equal(browser.timers.size, 0);
}

for (const [state, reach] of Object.entries(states)) {
  test(`stopped while ${state}, it leaves no timer, request, socket or listener`, async () => {
    const device = await reach();
    assert.ok(browser.timers.size);
    device.connection.stop();
    await settle();
    assert.equal(browser.timers.size, 0);
    assert.deepEqual(openPolls(), []);
    assert.ok(browser.sockets.every(({ closed }) => closed));
    await assertStaysQuiet(device);
  });
}

test("stopped between tries, it tries no more", async () => {
  const device = await polling();
  const sent = device.connection.send(PAUSE);
  await (await nextPost()).fail();
  await (await nextPoll()).fail();
  device.connection.stop();
  await assertStaysQuiet(device);
  assert.equal(device.connection.pending, 0);
  assert.equal((await sent)?.code, "net.unreachable");
});

test("actions sent just before leaving still go, but their views are not shown", async () => {
  const device = await polling();
  device.connection.send(START);
  device.connection.send(PAUSE);
  device.connection.stop();
  await (await nextPost()).answer({ version: "second" });
  await (await nextPost()).answer({ version: "third" });
  assert.deepEqual(
    posts().map(({ body }) => body.action),
    [START, PAUSE],
  );
  assert.equal(device.shown, "first");
  await assertStaysQuiet(device);
});
