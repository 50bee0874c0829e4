import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { serverTime } from "../src/api/http";
import { browser } from "./browser";
import { live, nextPoll, polling } from "./room";

test("the server's time comes from replies and from the socket", async () => {
  await polling();
  await browser.wait(1);
  await (await nextPoll()).answer({ version: "second" }, 200, { "Server-Time": "1000.5" });
  assert.equal(serverTime(), 1000.5);
  await (await nextPoll()).answer({ version: "third" });
  assert.equal(serverTime(), 1000.5);
  await browser.sockets[0].receive({ now: 2000 });
  assert.equal(serverTime(), 2000);
});

test("the server's time runs on whatever is done to the device's clock", async () => {
  const { socket } = await live();
  await socket.receive({ now: 5000 });
  mock.method(Date, "now", () => Date.UTC(2001, 0));
  await browser.wait(2);
  assert.equal(serverTime(), 5002);
});
