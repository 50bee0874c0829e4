import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../src/site/worker/store";

/** A browser's database that opens only when told to, and holds one text. */
function slowDatabase(): () => void {
  const transaction = () => {
    const begun = { objectStore: () => ({ get: () => ({ result: "saved" }) }), oncomplete() {} };
    setImmediate(() => begun.oncomplete());
    return begun;
  };
  const opening = { result: { transaction }, onsuccess() {} };
  Object.assign(globalThis, { indexedDB: { open: () => opening }, BroadcastChannel: class {} });
  return () => opening.onsuccess();
}

test("a start that blocks the worker for long does not lose the saved games", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const open = slowDatabase();
  const store = new Store(() => assert.fail("it gave up"));
  mock.timers.tick(60_000);
  const reading = store.get("room");
  setImmediate(open);
  assert.equal(await reading, "saved");
});

test("play goes on without a database that does not answer, and uses it once it does", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const open = slowDatabase();
  const store = new Store(() => {});
  const reading = store.get("room");
  setImmediate(() => mock.timers.tick(60_000));
  assert.equal(await reading, "");
  open();
  assert.equal(await store.get("room"), "saved");
});
