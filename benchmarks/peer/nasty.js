// The Nasty Game with its default options: a 0-9 die, four squares, four rounds and no pass limit.
const { INVALID_MOVE } = require("boardgame.io/core");

const SQUARES = 4;
const ROUNDS = 4;

const isFull = (board) => !board.digits.includes(null);
const blankBoards = (seats) =>
  Array.from({ length: seats }, () => ({ digits: Array(SQUARES).fill(null), passed: [] }));

function roll({ G, random }) {
  if (G.phase !== "roll") return INVALID_MOVE;
  G.digit = random.Die(10) - 1;
  G.phase = "decide";
}

function give({ G, events }, to) {
  if (G.phase !== "decide" || to === G.roller || !G.boards[to] || isFull(G.boards[to])) return INVALID_MOVE;
  G.phase = "passed";
  events.endTurn({ next: String(to) });
}

function place({ G, ctx, playerID, events }, square) {
  const board = G.boards[playerID];
  if (G.digit === null || board.digits[square] !== null) return INVALID_MOVE;
  board.digits[square] = G.digit;
  if (G.phase === "passed") board.passed.push(square);
  G.digit = null;
  G.roller = (G.roller + 1) % ctx.numPlayers;
  if (G.boards.every(isFull)) {
    G.phase = "results";
    G.reading = G.boards.map((_, seat) => seat);
    G.totals = G.totals.map((total, seat) => total + Number(G.boards[seat].digits.join("")));
    events.setActivePlayers({ all: "results" });
  } else {
    G.phase = "roll";
    events.endTurn({ next: String(G.roller) });
  }
}

function carry_on({ G, ctx, playerID, events }) {
  G.reading = G.reading.filter((seat) => seat !== Number(playerID));
  if (G.reading.length) {
    events.endStage();
  } else if (G.round === ROUNDS) {
    G.phase = "over";
    events.endGame({ totals: [...G.totals] });
  } else {
    G.roller = G.round % ctx.numPlayers;
    G.round += 1;
    G.phase = "roll";
    G.boards = blankBoards(ctx.numPlayers);
    events.endTurn({ next: String(G.roller) });
  }
}

exports.Nasty = {
  name: "nasty",
  // The game has no undo, so the peer should not pay for keeping one.
  disableUndo: true,
  setup: ({ ctx }) => ({
    round: 1,
    phase: "roll",
    boards: blankBoards(ctx.numPlayers),
    roller: 0,
    digit: null,
    reading: [],
    totals: Array(ctx.numPlayers).fill(0),
  }),
  moves: { roll, give, place },
  turn: { stages: { results: { moves: { carry_on } } } },
};
