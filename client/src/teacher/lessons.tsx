// Ready lessons: a starter at the front, the game, and a discussion.

import { useAttempt, useGames } from "../api/hooks";
import { act, type Pass } from "../api/http";
import { server } from "../api/server";
import type { Action, GameInfo, Plan } from "../api/types";
import { enterRoom, openRoom } from "../device/opening";
import { uiOf } from "../games/registry";
import { presetOptions } from "../panels/OptionsForm";
import { Passphrase } from "../panels/Passphrase";
import { useRoom } from "../table/context";
import type { GameUi, Lesson, Topic } from "../table/game";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Maths } from "../ui/Maths";
import { series, t } from "../wording/text";

/** England's, the Common Core's, and the Australian Curriculum's (version 9). */
const CODES: Record<Topic, [string, string, string]> = {
  place_value: ["2NPV-1 3NPV-2 4NPV-2 6NPV-2", "1.NBT.B.2 2.NBT.A.1 4.NBT.A.1", "AC9M2N02 AC9M3N01"],
  decimal_places: ["5NPV-2 6F9a", "4.NF.C.6 5.NBT.A.3", "AC9M4N01"],
  ordering: ["2NPV-2 3NPV-3 4NPV-3 6N2", "1.NBT.B.3 2.NBT.A.4 4.NBT.A.2", "AC9M2N01 AC9M3N01"],
  ordering_decimals: ["5F8", "4.NF.C.7 5.NBT.A.3", "AC9M5N01"],
  columns: ["3AS-2 3C2 4C2 5C2", "3.NBT.A.2 4.NBT.B.4", "AC9M3N03"],
  like_fractions: ["3F-4 4F-3", "4.NF.B.3", "AC9M5N05"],
  unlike_fractions: ["5F4 6F4", "5.NF.A.1", "AC9M5N05 AC9M6N05"],
  order_of_operations: ["6C9", "5.OA.A.1 6.EE.A.2.c", "AC9M6A02"],
};

const wordsOf = ({ prefix }: GameUi, index: number) => ({
  title: series(`${prefix}.lesson.title`)[index] ?? "",
  starter: series(`${prefix}.lesson.starter`)[index] ?? "",
  game: series(`${prefix}.lesson.game`)[index] ?? "",
  discussion: series(`${prefix}.lesson.discussion`)[index] ?? "",
  opening: series(`${prefix}.lesson.opening`)[index] ?? "",
  closing: series(`${prefix}.lesson.closing`)[index] ?? "",
});

const planOf = (info: GameInfo, { options, tableSize }: Lesson): Plan => ({
  game: info.name,
  options: { ...presetOptions(info, true), ...options },
  table_size: tableSize ?? 4,
  whole_class: !tableSize,
});

const STEPS = ["starter", "game", "discussion"] as const;
type Step = (typeof STEPS)[number];

/** Nobody can join the static site, so there the game too is played at the front. */
function actionsOf(ui: GameUi, index: number, step: Step): Action[] {
  const [lesson, words] = [ui.teaching?.lessons[index] as Lesson, wordsOf(ui, index)];
  const front = step !== "game" ? lesson[step] : server.onDevice ? { way: "teams" as const } : null;
  const text = { starter: words.opening, game: "", discussion: words.closing }[step];
  return [
    front && front !== "methods" ? { type: "front", ...front } : { type: "take_down", question: false },
    { type: "talking_point", point: null, text },
  ];
}

/** With `room`, the lesson is taught in that one. Otherwise a room is opened for it. */
export function ReadyLessons({ ui, room, brief }: { ui: GameUi; room?: Pass | undefined; brief?: boolean }) {
  const info = useGames()?.find(({ name }) => name === ui.name);
  const { attempt, problem } = useAttempt();
  const teach = (lesson: Lesson, index: number) =>
    attempt(async () => {
      const plan = planOf(info as GameInfo, lesson);
      if (room) await act(room, { type: "plan", ...plan });
      const pass = room ?? (await openRoom({ ...plan, ranks: "top" }));
      await act(pass, { type: "configure", lesson: String(index + 1) });
      for (const action of actionsOf(ui, index, "starter")) await act(pass, action);
      if (!room) enterRoom(pass, "teach");
    });

  return (
    <div class="stack">
      {!brief && <Passphrase />}
      <Problem text={problem} />
      {ui.teaching?.lessons.map((lesson, index) => {
        const words = wordsOf(ui, index);
        if (brief) {
          return (
            <Button key={index} icon="play" disabled={!info} onClick={teach(lesson, index)}>
              {words.title}
            </Button>
          );
        }
        return (
          <section key={index} class="stack lesson">
            <h3>{words.title}</h3>
            {STEPS.map((step) => (
              <p key={step}>
                <b>{t(`lesson.${step}`)}.</b> <Maths text={words[step]} />
              </p>
            ))}
            {lesson.topics.map((topic) => {
              const [england, usa, australia] = CODES[topic];
              return (
                <p key={topic} class="tip">
                  {t("lesson.codes", { topic: t(`lesson.topic.${topic}`), england, usa, australia })}
                </p>
              );
            })}
            <Button icon="play" disabled={!info} onClick={teach(lesson, index)}>
              {t("lesson.teach")}
              <span class="unseen">{words.title}</span>
            </Button>
          </section>
        );
      })}
    </div>
  );
}

/** The three steps of the lesson in hand. */
export function LessonSteps({ onStep }: { onStep: (methods: boolean) => void }) {
  const { view, send } = useRoom();
  const ui = uiOf(view.plan.game);
  const index = Number(view.controls?.lesson) - 1;
  const lesson = ui.teaching?.lessons[index];
  if (!lesson) return null;
  const { opening, closing } = wordsOf(ui, index);
  const now = view.own_point === opening ? "starter" : view.own_point === closing ? "discussion" : "game";
  const steps = STEPS.filter(
    (step) => !(server.onDevice && step === "discussion" && lesson.discussion === "methods"),
  );
  async function take(step: Step) {
    onStep(step === "discussion" && lesson?.discussion === "methods");
    for (const action of actionsOf(ui, index, step)) if (!(await send(action))) return;
  }
  return (
    <nav class="tabs" aria-label={t("lesson.steps")}>
      {steps.map((step) => (
        <button key={step} type="button" aria-pressed={step === now} onClick={() => take(step)}>
          {t(`lesson.${step}`)}
        </button>
      ))}
    </nav>
  );
}
