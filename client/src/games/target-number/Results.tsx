import { useState } from "preact/hooks";
import { useFetched } from "../../api/hooks";
import { inRoom } from "../../api/http";
import type { DealResult, Invitation, TableView, TargetView } from "../../api/types";
import { Clock } from "../../table/Clock";
import { useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { RoundResults, Total } from "../../table/RoundResults";
import { SeatRow } from "../../table/SeatRow";
import { about, NameTag, nameOf } from "../../table/seats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Maths } from "../../ui/Maths";
import { toast } from "../../ui/toast";
import { list, say, t } from "../../wording/text";
import { Deal } from "./Deal";
import { deckOf } from "./decks";
import { toLink } from "./link";
import { StepUp } from "./StepUp";
import { FEW, progress, Status, WaysFound } from "./Table";

export function Results({ table, game }: TableProps<TargetView>) {
  const [sharing, setSharing] = useState(false);
  const { view, onWall } = useRoom();
  const { result, work } = game;
  if (!result) return null;
  const many = view.plan.whole_class || table.seats.length > FEW;
  const seats = table.seats.map((_, seat) => seat).filter((seat) => !many || table.mine.includes(seat));
  const answerOf = (seat: number) =>
    result.answers.find((answer) => answer.seat === seat)?.expression ??
    (seat === table.holder ? work?.answer : null);
  const note = work?.verdict?.code === "target.right.chained" && work.verdict;
  const share = (
    <Button icon="link" onClick={() => setSharing(true)}>
      {t("target.share")}
    </Button>
  );
  return (
    <RoundResults
      table={table}
      headline={headline(table, game, result)}
      winners={result.winners}
      last={game.round === game.rounds}
      tools={share}
    >
      <Deal cards={game.cards} target={game.target} />
      {game.options.daily ? (
        <WaysFound game={game} />
      ) : (
        <ul class={seats.length > FEW ? "answers many" : "answers"}>
          {seats.map((seat) => (
            <li key={seat}>
              <NameTag table={table} seat={seat} />
              <b>{answerOf(seat) && <Maths text={`${answerOf(seat)} = ${game.deal.target}`} />}</b>
              <Total table={table} seat={seat} />
            </li>
          ))}
        </ul>
      )}
      {note && <p class="remark">{say(note)}</p>}
      {result.invitation && !onWall && <StepUp message={result.invitation} />}
      {!onWall && <Ways game={game} result={result} />}
      {sharing && <Share game={game} onClose={() => setSharing(false)} />}
    </RoundResults>
  );
}

function headline(table: TableView, game: TargetView, { winners, timed_out }: DealResult): string {
  const [first] = winners;
  if (game.options.daily) return t("target.daily.result", { count: game.solved ?? 0 });
  if (first === undefined) return t(timed_out ? "target.result.time" : "target.result.nobody");
  const prize = t("target.result.prize", { count: game.prize, deck: deckOf(game.options) });
  if (winners.length === 1) return about(table, first, "target.result.won", { prize });
  return t("target.result.many", { prize, names: list(winners.map((seat) => nameOf(table, seat))) });
}

const Ways = ({ game, result }: { game: TargetView; result: DealResult }) => (
  <div class="ways">
    <div>
      <h3>{t("target.one_way")}</h3>
      <ol>
        {result.solution.steps.map((step, index) => (
          <li key={index}>
            <Maths text={step} />
          </li>
        ))}
      </ol>
    </div>
    {result.other_ways.length > 0 && (
      <div>
        <h3>{t("target.other_ways")}</h3>
        <ul>
          {result.other_ways.map(({ expression }) => (
            <li key={expression}>
              <Maths text={`${expression} = ${game.deal.target}`} />
            </li>
          ))}
        </ul>
      </div>
    )}
  </div>
);

/** Once a pupil has found a way, the wall leaves the methods to the children. */
const SolutionOnWall = ({ game, result }: { game: TargetView; result: DealResult }) =>
  result.winners.length ? (
    <p class="lead centred">{t("target.solved_by", { count: result.winners.length })}</p>
  ) : (
    <Ways game={game} result={result} />
  );

function Share({ game, onClose }: { game: TargetView; onClose: () => void }) {
  const { pass } = useRoom();
  // A link to "localhost" would be no use to anybody else.
  const reachable = useFetched(() => inRoom<Invitation>(pass, "/invitation"), pass)?.addresses[0]?.url;
  const link = (reachable ?? location.href).split("#")[0] + toLink(game);
  function copy() {
    // The clipboard API is missing on plain HTTP.
    document.querySelector<HTMLInputElement>("#deal-link")?.select();
    if (document.execCommand("copy")) toast(t("target.copied"));
  }
  return (
    <Dialog title={t("target.share")} onClose={onClose}>
      <div class="field">
        <label for="deal-link">{t("target.share_text")}</label>
        <input id="deal-link" type="text" dir="ltr" readOnly value={link} />
      </div>
      <Button kind="primary" next onClick={copy}>
        {t("target.copy")}
      </Button>
    </Dialog>
  );
}

export function Picture({ table, game }: TableProps<TargetView>) {
  const whole = useRoom().view.plan.whole_class;
  return (
    <>
      <Deal cards={game.cards} target={game.target} />
      {table.deadline !== null && <Clock deadline={table.deadline} />}
      {whole &&
        (game.result ? (
          <SolutionOnWall game={game} result={game.result} />
        ) : (
          <p class="lead centred">{progress({ table, game })}</p>
        ))}
      {!whole &&
        game.statuses.map((status, seat) => (
          <SeatRow key={seat} table={table} seat={seat}>
            <Status status={status} />
          </SeatRow>
        ))}
    </>
  );
}
