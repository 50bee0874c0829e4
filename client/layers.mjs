// The client's layers, for dependency-cruiser. A folder may import from those after it in this list.
const LAYERS = [
  "site",
  "pages",
  "book",
  "pupil",
  "teacher",
  "room",
  "panels",
  "practice",
  "games",
  "sums",
  "table",
  "ui",
  "device",
  "api",
  "wording",
];

const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) =>
      rule(
        "imports-point-one-way",
        { path: `^src/${layer}/` },
        { path: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
      ),
    ),
    rule(
      "every-folder-is-a-layer",
      {},
      { path: "^src/[^/]+/", pathNot: `^src/(${LAYERS.join("|")}|styles)/` },
    ),
    rule(
      "a-game-knows-no-other",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/" },
    ),
    rule("games-are-found-in-the-registry", { pathNot: "^src/games/" }, { path: "^src/games/[^/]+/" }),
    rule("no-circles", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
