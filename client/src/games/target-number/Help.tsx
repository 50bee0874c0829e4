import { useEffect, useRef, useState } from "preact/hooks";
import type { Message, TargetView, Working } from "../../api/types";
import { announce } from "../../device/voice";
import { useMoves, useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Maths } from "../../ui/Maths";
import { shown } from "../../wording/language";
import { say, t } from "../../wording/text";
import type { Draft } from "./draft";

/** What the checker and the last hint have to say. */
export const Remarks = ({ work }: { work: Working | null }) => (
  <>
    {work?.verdict && <Remark key={work.text} message={work.verdict} />}
    {work?.hint && <Remark message={work.hint.text} hint />}
  </>
);

function Remark({ message, hint }: { message: Message; hint?: boolean }) {
  const text = say(message);
  const remark = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    announce(text);
    // On a small screen it comes below the fold, and the tap would seem to have done nothing.
    remark.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <p class="remark paper" key={text} ref={remark}>
      {hint && <Icon name="bulb" />}
      <Maths text={text} />
    </p>
  );
}

/** Everyone on this screen passes, each with a move of their own, so that it is noted for each of them. */
function useGroupPass(): (() => void) | undefined {
  const { offered, send } = useMoves();
  if (!offered("pass", (move) => move.everybody).length) return undefined;
  return () => {
    for (const pass of offered("pass", (move) => !move.everybody)) send(pass);
  };
}

export function HintButton({ work, seat, draft }: { work: Working | null; seat: number; draft?: Draft }) {
  const { make } = useMoves();
  const groupPass = useGroupPass();
  const [asking, setAsking] = useState(false);
  const shared = Number(useRoom().view.table?.mine.length) > 1;
  if (!work?.next_hint) return null;
  const text = draft?.unsent ? draft.text : null;
  // New lines may have earned a new hint, so they never lead straight to giving up.
  const rung = text !== null && work.next_hint === "solution" ? "step" : work.next_hint;
  const ask = () => make(seat, { type: "hint", rung, text, language: shown.language });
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
          onYes={groupPass ?? ask}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function PassButton() {
  const { offer } = useMoves();
  const groupPass = useGroupPass();
  const [asking, setAsking] = useState(false);
  const pass = groupPass ?? offer("pass");
  const game = useRoom().view.table?.game as TargetView | undefined;
  if (!pass) return null;
  if (game?.work?.found) return <Button onClick={pass}>{t("target.daily.finish")}</Button>;
  const label = t(groupPass ? "target.all_pass" : "target.pass");
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Confirm
          title={t("target.pass_title")}
          text={t(game?.options.daily ? "target.daily.pass_text" : "target.pass_text")}
          yes={label}
          onYes={pass}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
