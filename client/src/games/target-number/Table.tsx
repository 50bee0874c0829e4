import { useEffect, useRef, useState } from "preact/hooks";
import type { TargetView } from "../../api/types";
import { chime } from "../../device/sounds";
import { announce } from "../../device/voice";
import { Clock } from "../../table/Clock";
import { useMoves, useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { Guide, Prompt } from "../../table/Prompt";
import { about, NameTag, nameOf } from "../../table/seats";
import { WhoDialog } from "../../table/WhoDialog";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Maths } from "../../ui/Maths";
import { list, t } from "../../wording/text";
import { Target } from "./Deal";
import { deckOf, taskOf } from "./decks";
import { numberOn } from "./faces";
import { HintButton, PassButton, Remarks } from "./Help";
import { StillTiles } from "./Tiles";
import { Workbench } from "./Workbench";

export const FEW = 6;

export function Table(props: TableProps<TargetView>) {
  const { table, game } = props;
  const seat = game.claiming ? game.claimant : (table.mine[0] as number);
  const status = seat === null ? undefined : game.statuses[seat];
  const working = seat !== null && (status === "thinking" || Boolean(game.work?.finding_more));
  const values = { target: game.deal.target, count: game.fewest_cards };
  const task = taskOf(game.options);
  const text =
    seat === null || !status
      ? t(`target.prompt.claim_${task}`, values)
      : game.work?.finding_more
        ? t("target.prompt.another", values)
        : about(table, seat, `target.prompt.${status === "thinking" ? task : status}`, values);
  return (
    <div class="target-number">
      {!game.options.daily && <Players {...props} />}
      <div class="turn">
        <Target card={game.target} />
        <Prompt yours={working || seat === null} text={text} />
        {table.deadline !== null && <Clock deadline={table.deadline} />}
      </div>
      {working && game.work ? (
        <Workbench key={`${seat}.${game.work.found}`} game={game} work={game.work} seat={seat} />
      ) : (
        <>
          <StillTiles game={game} />
          <Remarks work={game.work} />
          {seat === null && <Claiming {...props} />}
        </>
      )}
      {game.options.daily && <WaysFound game={game} />}
    </div>
  );
}

export function WaysFound({ game: { work, deal } }: { game: TargetView }) {
  if (!work?.ways.length) return null;
  return (
    <section class="paper ways-found">
      <h2>{t("target.daily.found", { count: work.ways.length })}</h2>
      <ul>
        {work.ways.map((way) => (
          <li key={way} class="stars">
            <Icon name="star" /> <Maths text={`${way} = ${deal.target}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Claiming({ table, game }: TableProps<TargetView>) {
  const claims = useMoves().offered("claim");
  const [asking, setAsking] = useState(false);
  return (
    <>
      <div class="row centred tools">
        <Button kind="primary" next disabled={!claims.length} onClick={() => setAsking(true)}>
          {t("target.claim")}
        </Button>
        {table.holder !== null && <HintButton work={game.work} seat={table.holder} />}
        <PassButton />
      </div>
      <Guide text={t("target.guide.claim")} />
      {asking && (
        <WhoDialog title={t("target.who")} table={table} choices={claims} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

export const Status = ({ status }: { status: TargetView["statuses"][number] | undefined }) =>
  !status || status === "thinking" ? null : (
    <span class={`badge ${status}`}>
      {status === "solved" && <Icon name="tick" />}
      {t(`target.status.${status}`)}
    </span>
  );

export function progress({ table, game }: TableProps<TargetView>): string {
  const count = (wanted: string) =>
    game.statuses.filter((status, seat) => status === wanted && !table.seats[seat]?.removed).length;
  return t("target.progress", { solved: count("solved"), thinking: count("thinking") });
}

function Players({ table, game }: TableProps<TargetView>) {
  const many = useRoom().view.plan.whole_class || table.seats.length > FEW;
  const seats = many
    ? table.mine.slice(0, table.mine.length === 1 ? 1 : 0)
    : table.seats.map((_, seat) => seat);
  return (
    <ul class="players">
      {seats.map((seat) => (
        <li key={seat}>
          <NameTag table={table} seat={seat} />
          <span class="total">
            {game.totals[seat]}{" "}
            <small>
              {t("target.cards_won", { deck: deckOf(game.options), count: Number(game.totals[seat]) })}
            </small>
          </span>
          <Status status={game.statuses[seat]} />
        </li>
      ))}
      {many && <li>{progress({ table, game })}</li>}
    </ul>
  );
}

export function Commentary({ table, game }: TableProps<TargetView>) {
  const before = useRef<TargetView | null>(null);
  useEffect(() => {
    const last = before.current;
    before.current = game;
    if (last?.round !== game.round) {
      if (game.phase === "thinking")
        announce(t("target.event.dealt", { cards: list(game.cards.map(numberOn), game.cards.length) }));
      return;
    }
    if (game.options.daily && Number(game.work?.found) > Number(last.work?.found)) chime("right");
    for (const [seat, status] of game.statuses.entries()) {
      if (status === last.statuses[seat] || status === "thinking") continue;
      if (table.mine.includes(seat)) chime(status === "solved" ? "right" : "tap");
      else if (game.statuses.length <= FEW)
        announce(t(`target.event.${status}`, { name: nameOf(table, seat) }));
    }
  });
  return null;
}
