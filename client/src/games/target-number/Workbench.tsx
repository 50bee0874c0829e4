import { useEffect } from "preact/hooks";
import type { Move, TargetView, Working } from "../../api/types";
import { announce } from "../../device/voice";
import { useMoves } from "../../table/context";
import { Guide } from "../../table/Prompt";
import { Button } from "../../ui/Button";
import { t } from "../../wording/text";
import { Builder } from "./Builder";
import { deckOf } from "./decks";
import { useDraft } from "./draft";
import { HintButton, PassButton, Remarks } from "./Help";
import { Typing } from "./Typing";

/** Where one seat works on the deal. */
export function Workbench({ game, work, seat }: { game: TargetView; work: Working; seat: number }) {
  const { make, offer } = useMoves();
  const draft = useDraft(work, seat);
  const { typing } = draft;
  const deck = deckOf(game.options);
  const claim = offer("claim");
  const done = work.steps.length;
  const lastStep = work.steps[done - 1];
  useEffect(() => {
    if (lastStep) announce(lastStep);
  }, [lastStep]);

  function change(move: Move) {
    draft.handOver();
    return make(seat, move);
  }
  const tapping = work.asked !== null ? "asked" : work.dead_end ? "dead_end" : done ? "more" : "start";
  const guide = work.finding_more && !done ? "another" : typing ? "type" : tapping;

  return (
    <>
      {typing ? (
        <Typing game={game} work={work} seat={seat} draft={draft} />
      ) : (
        <Builder game={game} work={work} make={change} />
      )}
      <Remarks work={work} />
      <div class="row centred tools">
        {(!typing || (work.dead_end && !draft.unsent)) && (
          <Button
            icon="undo"
            kind={work.dead_end ? "primary" : undefined}
            next={work.dead_end && !typing}
            disabled={!done && work.asked === null}
            onClick={() =>
              change({ type: "undo", keep: work.asked !== null ? done : (work.hint?.keep ?? done - 1) })
            }
          >
            {t("target.undo")}
          </Button>
        )}
        <HintButton work={work} seat={seat} draft={draft} />
        {(deck !== "first" || typing) && (
          <Button icon="keys" onClick={draft.switchOver}>
            {t(typing ? "target.tap_instead" : "target.type_instead")}
          </Button>
        )}
        {game.claiming ? (
          <Button onClick={() => change({ type: "release" })}>{t("target.release")}</Button>
        ) : (
          <PassButton />
        )}
        {claim && <Button onClick={claim}>{t("target.claim")}</Button>}
      </div>
      {!game.claiming && game.claimant === seat && (
        <p class="centred" role="status">
          {t("target.claimed_alone")}
        </p>
      )}
      <Guide
        text={
          guide === "another" && game.options.daily
            ? t("target.daily.tip", { deck })
            : t(`target.guide.${guide}`, { deck })
        }
      />
    </>
  );
}
