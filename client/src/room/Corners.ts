// The server says what has been earned. This puts it into the children's corners, once however often it is told.
import { useEffect } from "preact/hooks";
import type { Earned, RoomView, TableView } from "../api/types";
import { type Best, type Corner, changeCorner, cornerOf, LEVELS, nextToBeat } from "../device/corners";
import { amendPass, type Gains, latestOf, type SavedPass } from "../device/passes";
import { uiOf } from "../games/registry";
import { useRoom } from "../table/context";

const MOST_BESTS = 30;

export function Corners(): null {
  const { view, pass } = useRoom();
  useEffect(() => {
    if (pass.corners && view.table) takeIn(view, view.table, latestOf(pass));
  }, [JSON.stringify(view.earned), view.match, view.table?.over]);
  return null;
}

function takeIn(view: RoomView, table: TableView, pass: SavedPass): void {
  const gains: Gains = pass.gains?.match === view.match ? pass.gains : { match: view.match, seats: [] };
  const scoring = table.over && !gains.scored;
  const seats = view.earned.map((earned, seat) => {
    const [counted, gained = { stars: 0, badges: [] }] = [pass.corners?.[seat], gains.seats[seat]];
    const corner = cornerOf(counted?.id);
    if (!counted || !corner) return gained;
    const stars = Math.max(0, earned.stars - counted.stars);
    const badges = earned.badges.filter((badge) => !corner.badges.includes(badge));
    changeCorner(corner.id, () => ({ stars: corner.stars + stars, badges: [...corner.badges, ...badges] }));
    return {
      ...gained,
      stars: gained.stars + stars,
      badges: [...gained.badges, ...badges],
      ...(scoring && keepResult(corner, view, table, seat, earned)),
    };
  });
  // Never fewer: another tab may be ahead, or an earlier go at a daily deal may have been paid for.
  const corners = (pass.corners ?? []).map(
    (each, seat) => each && { ...each, stars: Math.max(each.stars, view.earned[seat]?.stars ?? 0) },
  );
  amendPass(pass, { corners, gains: { match: view.match, scored: table.over, seats } });
}

/** Sums change no total, so a best holds with or without them. */
const kindOf = ({ game, options }: Best) => JSON.stringify([game, { ...options, sums: undefined }]);

function keepResult(corner: Corner, view: RoomView, table: TableView, seat: number, { merit }: Earned) {
  const { game, options } = view.plan;
  const { totals = [], places = [], rounds_done, rounds } = table.standings ?? {};
  const total = totals[seat] ?? "";
  const date = String(options.daily);
  const outdone = corner.daily?.date === date && Number(corner.daily.ways) > Number(total);
  if (options.daily && !outdone) changeCorner(corner.id, () => ({ daily: { date, ways: total } }));

  // What holds for one game only, such as a chosen deal, does not make another kind of game.
  const once = Object.keys(uiOf(game).once?.usual ?? {}).map((key) => [key, options[key] && true]);
  const now: Best = { game, options: { ...options, ...Object.fromEntries(once) }, total, merit: merit ?? 0 };
  const before = corner.bests.find((best) => kindOf(best) === kindOf(now));
  const best = merit !== null && (!before || merit > before.merit);
  if (best)
    changeCorner(corner.id, () => ({
      bests: [now, ...corner.bests.filter((each) => each !== before)].slice(0, MOST_BESTS),
    }));

  const behind = table.seats.flatMap(({ level }, other) =>
    level && (places[seat] ?? 0) < (places[other] ?? 0) ? [level] : [],
  );
  const beaten = rounds_done === rounds ? LEVELS.filter((level) => behind.includes(level)).pop() : undefined;
  const next = nextToBeat(corner, game);
  const climbed = beaten && next && LEVELS.indexOf(beaten) >= LEVELS.indexOf(next);
  if (beaten)
    changeCorner(corner.id, (each) => ({
      beaten: { ...each.beaten, [game]: [...new Set([...(each.beaten[game] ?? []), beaten])] },
    }));
  return { best: best && Boolean(before), ...(climbed && { beaten }) };
}
