import { useEffect, useState } from "preact/hooks";
import { useAttempt, useLoaded } from "../api/hooks";
import { Refusal, reasonFor } from "../api/http";
import type { DoSum, OwnPage as Own, PracticeView } from "../api/types";
import { useGiven } from "../device/language";
import { asPupil, pupil, registerAddress, signOut } from "../device/pupil";
import { go, redirect } from "../device/router";
import { useReadAloudSupport } from "../device/voice";
import { Questions } from "../practice/Questions";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Page } from "../ui/Page";
import { Portrait } from "../ui/Portrait";
import { toast } from "../ui/toast";
import { say, t } from "../wording/text";
import { stillTheirSeat, takeSeat } from "./coming-in";
import "./pupil.css";

const REFRESH_MS = 4000;

/** A pupil's own page, or with `entry` some practice from it. */
export function OwnPage({ entry }: { entry: string }) {
  const { token } = pupil.useValue();
  useEffect(() => {
    if (!token) redirect(registerAddress());
  }, [token]);
  return token ? <SignedIn entry={entry} /> : null;
}

function SignedIn({ entry }: { entry: string }) {
  const { value: own } = useLoaded(() => asPupil<Own>(""), signOut, REFRESH_MS);
  const { attempt, problem } = useAttempt();
  useEffect(() => stillTheirSeat, []);
  useReadAloudSupport(Boolean(own?.supports.read_aloud));
  useGiven("language", own?.supports.language);
  useGiven("token", pupil.get().token);
  if (!own) return null;
  const toLesson = (
    <Button kind="primary" icon="people" next={!entry} onClick={attempt(takeSeat)}>
      {t(own.lesson === "playing" ? "own.game_on" : "own.lesson")}
    </Button>
  );
  if (entry) {
    return (
      <Page
        kind="table"
        title={t("own.practice_of", { name: own.name })}
        onBack={() => go("/me")}
        backLabel={t("page.back")}
      >
        {own.lesson === "playing" && <div class="row centred">{toLesson}</div>}
        <SetPractice entry={entry} picturesOn={Boolean(own.supports.pictures)} />
      </Page>
    );
  }
  return (
    <Page title={own.class_name} onBack={signOut} backLabel={t("own.finished")}>
      <div class="paper stack centred own-page">
        <Portrait number={own.portrait} />
        <h2>{t("lobby.hello", { name: own.name })}</h2>
        {own.lesson && toLesson}
        <Problem text={problem} />
        {own.practice.map(({ id, label, done, count }, at) => (
          <a key={id} class={at || own.lesson ? "button" : "button primary"} href={`#/me/${id}`}>
            {t(done ? "own.carry_on" : "own.practise", { what: label, done, count })}
          </a>
        ))}
        {!own.lesson && !own.practice.length && <p class="lead">{t("own.nothing")}</p>}
        <div class="row centred">
          <Button onClick={signOut}>{t("own.finished")}</Button>
          <Button kind="quiet" onClick={signOut}>
            {t("leave.not_me", { name: own.name })}
          </Button>
        </div>
      </div>
    </Page>
  );
}

function SetPractice({ entry, picturesOn }: { entry: string; picturesOn: boolean }) {
  const path = `/practice/${entry}`;
  const { value: first, reload } = useLoaded(
    () => asPupil<PracticeView>(path),
    () => redirect("/me"),
  );
  const [latest, setLatest] = useState<PracticeView | null>(null);
  const view = latest ?? first;

  async function make(move: DoSum["move"], quietly = false) {
    try {
      setLatest(await asPupil<PracticeView>(path, { body: { move } }));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && quietly)) toast(say(reasonFor(error)));
      // A reply may have been lost, or they may have gone on with it elsewhere.
      if (error instanceof Refusal) await reload().then(() => setLatest(null));
      return false;
    }
  }

  return (
    view && (
      <Questions view={view} place={[entry]} make={make} picturesOn={picturesOn}>
        <a class="button primary" href="#/me">
          {t("page.done")}
        </a>
      </Questions>
    )
  );
}
