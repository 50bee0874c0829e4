import { useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { call, reasonFor } from "../api/http";
import type { DoSum, PracticeView, Topic } from "../api/types";
import { changeCorner } from "../device/corners";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { toast } from "../ui/toast";
import { say, t } from "../wording/text";
import { own, startPractice } from "./aims";
import { PractiseButton } from "./PractiseButton";
import { Questions } from "./Questions";

export function OwnPractice({ started }: { started: boolean }) {
  return started && own.get().aim ? <InHand /> : <Choice />;
}

const sent = () => ({ ...own.get(), corner: undefined });

function InHand() {
  const first = useFetched(() => call<PracticeView>("practice", { body: sent() }), null);
  const [latest, setLatest] = useState<PracticeView | null>(null);
  const view = latest ?? first;

  async function make(move: DoSum["move"], quietly = false) {
    const moves = [...own.get().moves, move];
    try {
      const next = await call<PracticeView>("practice", { body: { ...sent(), moves } });
      if (next.results.length !== view?.results.length) own.set({ results: next.results, moves: [] });
      // An answer that could not be read changes nothing, and need not be sent again.
      else if (next.sum?.stage !== view.sum?.stage) own.set({ moves });
      if (next.results[view?.results.length ?? 0])
        changeCorner(own.get().corner, ({ stars }) => ({ stars: stars + 1 }));
      setLatest(next);
      return true;
    } catch (error) {
      if (!quietly) toast(say(reasonFor(error)));
      return false;
    }
  }

  return (
    <Page kind="table" title={t("practice.title")} subtitle={view && say(view.label)}>
      {view && (
        <Questions view={view} place={[own.get().seed]} make={make}>
          <a class="button primary" href="#/">
            {t("practice.play")}
          </a>
          <Button onClick={() => startPractice(view.reached, own.get().corner)}>{t("practice.more")}</Button>
        </Questions>
      )}
    </Page>
  );
}

function Choice() {
  const topics = useFetched(() => call<Topic[]>("practice"), null);
  return (
    <Page title={t("practice.choose")}>
      <ul class="paper stack">
        {topics?.map(({ aim, label }) => (
          <li key={aim.skill} class="row spread practice-topic">
            <b>{say(label)}</b>
            <PractiseButton title={say(label)} pupils={[{ id: 0, name: "", aim }]} here />
          </li>
        ))}
      </ul>
    </Page>
  );
}
