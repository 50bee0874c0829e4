"""A stand-in for the browser's IndexedDB, for the static site's storage."""

import asyncio


class MemoryStore:
    def __init__(self):
        self.texts, self.listeners = {}, []

    async def get(self, key):
        await asyncio.sleep(0)
        return self.texts.get(key, "")

    async def keys(self):
        return [key for key, text in self.texts.items() if text]

    async def update(self, key, change, durable):
        await asyncio.sleep(0)
        self.texts[key] = change(self.texts.get(key, ""))

    def announce(self, code):
        for hear in self.listeners:
            hear(code)

    def listen(self, hear):
        self.listeners.append(hear)
