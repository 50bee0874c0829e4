import { useState } from "preact/hooks";
import { useAttempt, useFetched, useLoaded } from "../api/hooks";
import { call, download } from "../api/http";
import type { ClassProgress, PupilProgress, SkillProgress, Topic } from "../api/types";
import { inBook } from "../device/books";
import { Needs } from "../panels/Needs";
import { PractiseDialog } from "../practice/PractiseButton";
import { Button } from "../ui/Button";
import { Chips, Problem } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { shown } from "../wording/language";
import { byName, dated, say, t } from "../wording/text";
import { useBook } from "./context";
import { Grid, Standing } from "./Grid";
import { Guests } from "./Guests";

export function Progress() {
  const { view, held } = useBook();
  const { value: progress, reload } = useLoaded(() => inBook<ClassProgress>(held, "/progress"));
  const [open, setOpen] = useState<[PupilProgress, SkillProgress] | "any" | null>(null);
  const { attempt, problem } = useAttempt();
  if (!progress) return null;
  const setting = { book: held, onSet: reload, onClose: () => setOpen(null) };
  const waiting = byName(progress.pupils).flatMap((pupil) =>
    pupil.practice.map((each) => ({ pupil, ...each })),
  );
  const save = attempt(() =>
    download(`classes/${held.id}/progress.xlsx?language=${shown.language}`, `${view.name}.xlsx`, {
      token: held.key,
    }),
  );
  const takeBack = (pupil: number, id: string) =>
    attempt(() =>
      inBook(held, `/pupils/${pupil}/practice/${id}`, { method: "DELETE" }).finally(reload).then(),
    );
  const begun = progress.pupils.some(({ skills }) => skills.length);
  return (
    <div class="paper stack">
      <p class="tip screen-only">{t("report.private")}</p>
      <div class="row">
        <Button icon="pencil" onClick={() => setOpen("any")}>
          {t("progress.set_practice")}
        </Button>
        <a class="button" href={`#/book/${view.id}/reports`}>
          <Icon name="print" />
          {t("progress.reports")}
        </a>
        <Button icon="download" onClick={save}>
          {t("report.download")}
        </Button>
      </div>
      <Problem text={problem} />
      <Guests guests={progress.guests} onGiven={reload} />
      <h2>
        {t(!begun ? "progress.none" : progress.needs.length ? "progress.needs" : "summary.headline.nobody")}
      </h2>
      {!begun && <p>{t("report.turn_on")}</p>}
      <Needs needs={progress.needs} book={held} onSet={reload} />
      {waiting.length > 0 && (
        <details>
          <summary>{t("progress.waiting", { count: waiting.length })}</summary>
          <ul class="stack">
            {waiting.map(({ pupil, id, label, done, count }) => (
              <li key={id} class="row spread">
                <p>{t("progress.waiting_one", { name: pupil.name, what: label, done, count })}</p>
                <Button onClick={takeBack(pupil.id, id)}>{t("progress.take_back")}</Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {begun && <p class="tip">{t("progress.how")}</p>}
      {begun && <Grid progress={progress} onCell={(...cell) => setOpen(cell)} />}
      {open === "any" && <AnyPractice progress={progress} {...setting} />}
      {Array.isArray(open) && <Cell pupil={open[0]} skill={open[1]} {...setting} />}
    </div>
  );
}

type Setting = Pick<Parameters<typeof PractiseDialog>[0], "book" | "onSet" | "onClose">;

function Cell({ pupil, skill, ...setting }: Setting & { pupil: PupilProgress; skill: SkillProgress }) {
  const { id, name } = pupil;
  const { label, standing, right, answers, day, misconceptions, practice } = skill;
  return (
    <PractiseDialog
      {...setting}
      title={t("progress.cell", { name, what: label })}
      pupils={practice ? [{ id, name, aim: practice.aim }] : []}
    >
      <div class={`book-standing is-${standing}`}>
        <Standing skill={skill} />
        <p>{t("progress.lately", { right, answers, date: dated(day) })}</p>
        {misconceptions.map((seen) => (
          <p key={seen.misconception}>{say(seen.label)}</p>
        ))}
      </div>
    </PractiseDialog>
  );
}

function AnyPractice({ progress, ...setting }: Setting & { progress: ClassProgress }) {
  const topics = useFetched(() => call<Topic[]>("practice"), null);
  const [picked, setPicked] = useState<Topic | null>(null);
  const topic = picked ?? topics?.[0];
  if (!topics || !topic) return null;
  const pupils = progress.pupils.map(({ id, name, skills }) => {
    const level = skills.find(({ skill }) => skill === topic.aim.skill)?.level ?? 0;
    return { id, name, aim: { ...topic.aim, level } };
  });
  return (
    <PractiseDialog {...setting} title={t("progress.set_practice")} pupils={pupils} picked={[]}>
      <Chips
        label={t("book.column.skill")}
        value={topic}
        choices={topics.map((each) => [each, say(each.label)])}
        onChange={setPicked}
      />
    </PractiseDialog>
  );
}
