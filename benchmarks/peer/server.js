// boardgame.io with its own defaults, which include the in-memory store.
const { Server } = require("boardgame.io/server");
const { Nasty } = require("./nasty.js");

// `port` goes straight to Node's `listen`, which is the only way to name a host.
Server({ games: [Nasty], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`Ready at http://127.0.0.1:${appServer.address().port}`));
