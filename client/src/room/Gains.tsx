import { useAttempt } from "../api/hooks";
import type { Level, TableView } from "../api/types";
import { LEVELS } from "../device/corners";
import { playOn } from "../device/opening";
import { type Gains as Gained, latestOf, saved } from "../device/passes";
import { uiOf } from "../games/registry";
import { allBadges, Medal } from "../panels/badges";
import { useRoom } from "../table/context";
import { NameTag } from "../table/seats";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Robot } from "../ui/Robot";
import { opponentName } from "../wording/names";
import { t } from "../wording/text";

/** What this game has added to each child's corner. */
export function Gains({ table }: { table: TableView }) {
  const { view, pass } = useRoom();
  saved.useValue();
  const { gains } = latestOf(pass);
  if (gains?.match !== view.match) return null;
  const worthSaying = ({ stars, badges, best, beaten }: Gained["seats"][number]) =>
    stars || badges.length || best || beaten;
  return (
    <>
      {gains.seats.map(
        (gained, seat) =>
          Boolean(worthSaying(gained)) && (
            <div key={seat} class="stack gains">
              <div class="row centred">
                {table.mine.length > 1 && <NameTag table={table} seat={seat} />}
                {gained.stars > 0 && (
                  <span class="stars">
                    <Icon name="star" /> {t("corner.new_stars", { count: gained.stars })}
                  </span>
                )}
                {gained.best && <b>{t("corner.new_best")}</b>}
              </div>
              {gained.beaten && <NextOpponent beaten={gained.beaten} />}
              {gained.badges.length > 0 && (
                <ul class="medals" aria-label={t("corner.new_badges")}>
                  {allBadges().map(
                    (badge) => gained.badges.includes(badge.id) && <Medal key={badge.id} badge={badge} />,
                  )}
                </ul>
              )}
            </div>
          ),
      )}
    </>
  );
}

function NextOpponent({ beaten }: { beaten: Level }) {
  const { view, pass } = useRoom();
  const { attempt, problem } = useAttempt();
  const level = LEVELS[LEVELS.indexOf(beaten) + 1];
  if (!level) return <p class="centred">{t("opponent.all_beaten")}</p>;
  const play = attempt(() => playOn(view, pass, uiOf(view.plan.game).once?.usual ?? {}, level));
  return (
    <div class="row centred">
      <Button onClick={play}>
        <Robot level={level} />
        {t("opponent.next", { name: opponentName(level) })}
      </Button>
      <Problem text={problem} />
    </div>
  );
}

/** After a game that could earn no stars, the way to one that can. */
export function StarsOffer() {
  const { view, pass } = useRoom();
  const { attempt, problem } = useAttempt();
  const { sums } = uiOf(view.plan.game);
  if (!sums || view.plan.options.sums !== sums.off || !pass.corners?.some(Boolean)) return null;
  return (
    <div class="row centred">
      <Button icon="star" onClick={attempt(() => playOn(view, pass, { sums: sums.on }))}>
        {t("corner.sums")}
      </Button>
      <Problem text={problem} />
    </div>
  );
}
