import "@python/wording/en/question.ftl";
import type { Odds, QuestionView } from "../api/types";
import { useAnnounced } from "../device/voice";
import { uiOf } from "../games/registry";
import { useRoom } from "../table/context";
import { OnWall } from "../table/OnWall";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { range } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { say, t } from "../wording/text";
import "./question.css";

/** Estimates closer than this may differ by luck alone. */
const TOO_CLOSE = 0.03;
const LETTERS = "ABCDEFGHIJ";

/** "What would you do?": a position, its choices, then the votes, and then the truth. */
export function Question({ question }: { question: QuestionView }) {
  const { view, send } = useRoom();
  const { number, stage, table, options, mine, voted, pupils, votes, odds } = question;
  const Large = uiOf(view.plan.game).teaching?.Large;
  const voting = view.role === "pupil" && stage === "voting";
  const anyVotes = votes?.some(Boolean);
  const status = odds
    ? `${say(odds.measure)} ${odds.certain && odds.exact ? "" : t(odds.exact ? "question.exact" : "question.estimate")}`
    : voting
      ? t(mine === null ? "question.choose" : "question.chosen")
      : stage === "voting" && pupils
        ? t("question.voted", { count: voted ?? 0, pupils })
        : "";
  useAnnounced(view.role === "pupil" ? `${t("question.title")} ${status}` : null);

  return (
    <div class={classes("poll", { many: options.length > 4 })}>
      <OnWall table={table}>{Large && <Large table={table} game={table.game} />}</OnWall>
      <div class="paper stack">
        <h2 tabIndex={-1} data-rest>
          {t("question.title")}
        </h2>
        <ol class={classes("options", { voting })}>
          {options.map((label, option) => {
            const name = (
              <span class="option-name">
                <b class={`token colour-${option % 6}`}>{LETTERS[option]}</b>
                <Maths text={say(label)} />
              </span>
            );
            return (
              <li key={option} class={classes("option", { best: odds && isBest(odds, option) })}>
                {voting ? (
                  <Button
                    pressed={mine === option}
                    onClick={() => send({ type: "vote", question: number, option })}
                  >
                    {name}
                  </Button>
                ) : (
                  name
                )}
                {!voting && mine === option && <span class="badge">{t("seat.you")}</span>}
                {votes && anyVotes && <Votes votes={votes} option={option} bar={!odds} />}
                {odds && <Chance odds={odds} option={option} />}
              </li>
            );
          })}
        </ol>
        <p class="tip" role="status">
          {status}
        </p>
      </div>
    </div>
  );
}

function isBest({ chances, exact }: Odds, option: number): boolean {
  const chance = chances[option] ?? 0;
  return chance > 0 && Math.max(...chances) - chance <= (exact ? 0 : TOO_CLOSE);
}

function Votes({ votes, option, bar }: { votes: number[]; option: number; bar: boolean }) {
  const count = votes[option] ?? 0;
  return (
    <>
      <span class="votes">{t("question.votes", { count })}</span>
      {bar && <span class="vote-bar" style={{ "--share": count / Math.max(...votes) }} />}
    </>
  );
}

/** Ten games, with a star for each that is won. */
function Chance({ odds, option }: { odds: Odds; option: number }) {
  const chance = odds.chances[option] ?? 0;
  if (odds.certain) {
    return (
      <b class="chance">
        <Icon name={chance ? "tick" : "close"} />
        {t(chance ? "question.works" : "question.dead_end")}
      </b>
    );
  }
  // Only what is sure, or out of the question, is rounded to that.
  const percent = chance % 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;
  return (
    <span class="chance">
      <span class="stars" role="img" aria-label={t("question.in_ten", { count: Math.round(10 * chance) })}>
        {range(0, 9).map((game) => (
          <span key={game} style={{ "--share": Math.min(1, Math.max(0, 10 * chance - game)) }}>
            <Icon name="star" />
            <Icon name="star" />
          </span>
        ))}
      </span>
      <b>{t(odds.exact ? "question.percent" : "question.about_percent", { percent })}</b>
      {isBest(odds, option) && (
        <span role="img" aria-label={t("question.best")}>
          <Icon name="crown" />
        </span>
      )}
    </span>
  );
}
