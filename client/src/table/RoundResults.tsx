import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { inRoom, reasonFor } from "../api/http";
import type { Message, TableView } from "../api/types";
import { part } from "../device/parts";
import { useAnnounced } from "../device/voice";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/Loaded";
import { Maths } from "../ui/Maths";
import { withOwnNames } from "../wording/names";
import { list, say, t } from "../wording/text";
import { CountUp } from "./CountUp";
import { useMoves, useRoom } from "./context";
import { about, isYou, NameTag, nameOf } from "./seats";

interface Props {
  table: TableView;
  headline: string;
  /** Of the round, for the computer to remark on. */
  winners?: number[];
  last: boolean;
  coach?: boolean;
  tools?: ComponentChildren;
  /** Milliseconds until the totals start to count up. */
  countAfter?: number;
  children: ComponentChildren;
}

/** Only a game at home has computers that talk. */
export const opponent = part(() => import("./Opponent"));
const Opponent = lazy(opponent, "Opponent");

const Counting = createContext<{ from: string[]; after: number } | null>(null);
// The totals on each results screen that this page has shown, for the next one to count up from.
const shownTotals = new Map<string, string[]>();

function useEarlierTotals({ number, game: { round, totals } }: TableView): string[] {
  const { view, onWall } = useRoom();
  const after = (rounds: number) => [view.code, onWall, number, rounds].join();
  shownTotals.set(after(round), totals);
  return round === 1 ? totals.map(() => "0") : (shownTotals.get(after(round - 1)) ?? totals);
}

/** The frame of the screen that ends a round. */
export function RoundResults({
  table,
  headline,
  winners,
  last,
  coach,
  tools,
  countAfter = 300,
  children,
}: Props) {
  const from = useEarlierTotals(table);
  const carryOn = useMoves().offer("carry_on");
  const [coaching, setCoaching] = useState(false);
  const { view, onWall } = useRoom();
  const note = table.standings?.note;
  useAnnounced(headline);
  return (
    <div class={classes("paper stack results", { crowded: table.mine.length > 6 })}>
      <h2 tabIndex={-1} data-rest>
        <Maths text={headline} />
      </h2>
      <Counting.Provider value={{ from, after: countAfter }}>{children}</Counting.Provider>
      {note && <p class="centred">{say(note)}</p>}
      <div class="row centred actions">
        {coach && !onWall && (
          <Button icon="bulb" onClick={() => setCoaching(true)}>
            {t("results.coach")}
          </Button>
        )}
        {!onWall && tools}
        {carryOn ? (
          <Button kind="primary" icon="next" next onClick={carryOn}>
            {t(last ? "results.final" : "results.next")}
          </Button>
        ) : (
          !onWall && (
            <p role="status">
              {t("results.waiting", { names: list(table.waiting_on.map((s) => nameOf(table, s))) })}
            </p>
          )
        )}
      </div>
      {winners && view.kind === "home" && <Opponent table={table} winners={winners} />}
      {coaching && <Coach table={table} onClose={() => setCoaching(false)} />}
    </div>
  );
}

/** Who won a round. */
export function winnersOf(table: TableView, winners: number[]): string {
  const { round } = table.game;
  const [first] = winners;
  if (first === undefined) return t("results.round", { round });
  if (winners.length === 1) return about(table, first, "results.won", { round });
  const youFirst = [...winners].sort((a, b) => Number(isYou(table, b)) - Number(isYou(table, a)));
  return t("results.shared", { round, names: list(youFirst.map((seat) => nameOf(table, seat))) });
}

/** A seat's running total, crowned if it leads. */
export function Total({ table, seat }: { table: TableView; seat: number }) {
  const places = table.standings?.places;
  const counting = useContext(Counting);
  const total = table.game.totals[seat];
  if (!total) return null;
  const leads =
    places?.[seat] === 1 && places.some((place, other) => place !== 1 && !table.seats[other]?.removed);
  return (
    <span class="total">
      {leads && (
        <span role="img" aria-label={t("results.leading")}>
          <Icon name="crown" />
        </span>
      )}
      <small>{t("table.total")}</small>
      {counting ? (
        <CountUp from={counting.from[seat] ?? total} to={total} after={counting.after} />
      ) : (
        <Maths text={total} />
      )}
    </span>
  );
}

function Coach({ table, onClose }: { table: TableView; onClose: () => void }) {
  const { pass } = useRoom();
  const [advice, setAdvice] = useState<Message | null>(null);
  const [asked, setAsked] = useState(false);
  const said = advice && say(withOwnNames(advice));
  useAnnounced(said);

  async function ask(seat: number) {
    setAsked(true);
    setAdvice(await inRoom<Message>(pass, `/coach?seat=${seat}`).catch(reasonFor));
  }
  if (!asked && table.mine.length === 1) ask(table.mine[0] as number);

  return (
    <Dialog title={t("results.coach_says")} onClose={onClose}>
      {asked ? (
        <p class="lead">
          <Maths text={said ?? t("results.coach_thinking")} />
        </p>
      ) : (
        <div class="who">
          {table.mine.map((seat) => (
            <Button key={seat} onClick={() => ask(seat)}>
              <NameTag table={table} seat={seat} />
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
