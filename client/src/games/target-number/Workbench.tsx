import { useEffect, useState } from "preact/hooks";
import type { TargetView, Working } from "../../api/types";
import { announce } from "../../device/voice";
import { useMoves, useRoom } from "../../table/context";
import { Guide } from "../../table/Prompt";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Maths } from "../../ui/Maths";
import { say, t } from "../../wording/text";
import { Builder } from "./Builder";
import { Typing } from "./Typing";

/** Where one seat works on the deal. */
export function Workbench({ game, work, seat }: { game: TargetView; work: Working; seat: number }) {
  const { make } = useMoves();
  const [typing, setTyping] = useState(Boolean(work.text) && !work.steps.length);
  const done = work.steps.length;
  const lastStep = work.steps[done - 1];
  useEffect(() => {
    if (lastStep) announce(lastStep);
  }, [lastStep]);
  const props = { game, work, seat };
  return (
    <>
      {typing ? <Typing {...props} /> : <Builder key={done} {...props} />}
      <Remark work={work} />
      <div class="row centred tools">
        {!typing && (
          <Button
            icon="undo"
            kind={work.dead_end ? "primary" : undefined}
            next={work.dead_end}
            disabled={!done}
            onClick={() => make(seat, { type: "undo", keep: work.hint?.keep ?? done - 1 })}
          >
            {t("target.undo")}
          </Button>
        )}
        <HintButton work={work} seat={seat} />
        <Button icon="keys" onClick={() => setTyping(!typing)}>
          {t(typing ? "target.tap_instead" : "target.type_instead")}
        </Button>
        {game.claiming ? (
          <Button onClick={() => make(seat, { type: "release" })}>{t("target.release")}</Button>
        ) : (
          <PassButton />
        )}
      </div>
      <Guide
        text={t(`target.guide.${typing ? "type" : work.dead_end ? "dead_end" : done ? "more" : "start"}`)}
      />
    </>
  );
}

/** What the checker or the last hint has to say. */
export function Remark({ work }: { work: Working | null }) {
  const message = work?.verdict ?? work?.hint?.text;
  const text = message && say(message);
  const typed = work?.text;
  useEffect(() => {
    if (text) announce(text);
  }, [text, typed]);
  return text ? (
    <p class="remark paper" key={text + typed}>
      {!work?.verdict && <Icon name="bulb" />}
      <Maths text={text} />
    </p>
  ) : null;
}

export function HintButton({ work, seat }: { work: Working | null; seat: number }) {
  const { make } = useMoves();
  const [asking, setAsking] = useState(false);
  const shared = Number(useRoom().view.table?.mine.length) > 1;
  const rung = work?.next_hint;
  if (!rung) return null;
  const ask = () => make(seat, { type: "hint", rung });
  return (
    <>
      <Button icon="bulb" onClick={rung === "solution" ? () => setAsking(true) : ask}>
        {t("target.hint_button")}
      </Button>
      {asking && (
        <Confirm
          title={t("target.solution_title")}
          text={t(shared ? "target.solution_for_all" : "target.solution_text")}
          yes={t("target.solution_yes")}
          onYes={ask}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function PassButton() {
  const { offer } = useMoves();
  const [asking, setAsking] = useState(false);
  const everybody = offer("pass", (move) => move.everybody);
  const pass = everybody ?? offer("pass");
  if (!pass) return null;
  const label = t(everybody ? "target.all_pass" : "target.pass");
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Confirm
          title={t("target.pass_title")}
          text={t("target.pass_text")}
          yes={label}
          onYes={pass}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
