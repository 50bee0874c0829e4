import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import type { ClassProgress, PupilGroup, SuggestedGroup } from "../api/types";
import { inBook } from "../device/books";
import { NameToggles } from "../practice/PractiseButton";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chips, Problem, range, Stepper, TextField } from "../ui/fields";
import { byName, list, say, t } from "../wording/text";
import { useBook } from "./context";
import { skillsIn } from "./Grid";

const levelOf = (age: PupilGroup["age"]) => (age ? t("group.age", { age }) : t("group.as_class"));

function Names({ ids }: { ids: number[] }) {
  const names = byName(useBook().view.pupils.filter(({ id }) => ids.includes(id))).map(({ name }) => name);
  return <p>{list(names, names.length)}</p>;
}

export function Groups() {
  const { view } = useBook();
  const [open, setOpen] = useState<number | "new" | "suggest" | null>(null);
  const { groups, pupils } = view;
  const loose = pupils.map(({ id }) => id).filter((id) => !groups.some((group) => group.pupils.includes(id)));
  const close = () => setOpen(null);
  return (
    <>
      <div class="paper stack">
        <p>{t("group.about")}</p>
        <div class="row">
          <Button kind="primary" icon="plus" onClick={() => setOpen("new")}>
            {t("group.add")}
          </Button>
          <Button icon="bulb" onClick={() => setOpen("suggest")}>
            {t("group.suggest")}
          </Button>
        </div>
      </div>
      <ul class="table-cards">
        {groups.map(({ name, age, pupils }, at) => (
          <li key={at} class="paper stack book-group">
            <div class="row spread">
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <Button
                kind="quiet"
                icon="pencil"
                label={t("group.change", { name })}
                onClick={() => setOpen(at)}
              />
            </div>
            <p class="tip">{levelOf(age)}</p>
            <Names ids={pupils} />
          </li>
        ))}
        {groups.length > 0 && loose.length > 0 && (
          <li class="paper stack book-group">
            <h2>{t("group.none")}</h2>
            <Names ids={loose} />
          </li>
        )}
      </ul>
      {typeof open === "number" && (
        <GroupDialog key={JSON.stringify(groups[open])} at={open} onClose={close} />
      )}
      {open === "new" && <GroupDialog at={groups.length} onClose={close} />}
      {open === "suggest" && <Suggestions onClose={close} />}
    </>
  );
}

function GroupDialog({ at, onClose }: { at: number; onClose: () => void }) {
  const { view, change } = useBook();
  const usualName = t("group.numbered", { number: at + 1 });
  const [group, setGroup] = useState<PupilGroup>(
    view.groups[at] ?? { name: usualName, age: null, pupils: [] },
  );
  const { attempt, problem } = useAttempt();
  const ids = group.pupils;
  const others = view.groups.filter((_, index) => index !== at);
  const keep = (groups: PupilGroup[]) =>
    attempt(() => change({ type: "groups", groups, replacing: view.groups }).then(onClose));
  const saved = others.map((other) => ({ ...other, pupils: other.pupils.filter((id) => !ids.includes(id)) }));
  saved.splice(at, 0, { ...group, name: group.name.trim() || usualName });
  const elsewhere = (id: number) =>
    ids.includes(id) ? undefined : others.find(({ pupils }) => pupils.includes(id))?.name;
  return (
    <Dialog
      wide
      title={t(view.groups[at] ? "group.change" : "group.add", { name: group.name })}
      onClose={onClose}
    >
      <TextField
        label={t("group.name")}
        sentence={40}
        value={group.name}
        onChange={(name) => setGroup({ ...group, name })}
      />
      <Stepper<number | null>
        label={t("group.level")}
        tip={t("group.level_tip")}
        value={group.age ?? null}
        choices={[null, ...range(5, 12)].map((age) => [age, levelOf(age)])}
        onChange={(age) => setGroup({ ...group, age })}
      />
      <NameToggles
        pupils={view.pupils.map(({ id, name }) => ({ id, name, note: elsewhere(id) }))}
        ids={ids}
        toggle={(id) =>
          setGroup({ ...group, pupils: ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id] })
        }
      />
      <Problem text={problem} />
      <div class="row end">
        {view.groups[at] && <Button onClick={keep(others)}>{t("group.break_up")}</Button>}
        <Button kind="primary" onClick={keep(saved)}>
          {t("group.save")}
        </Button>
      </div>
    </Dialog>
  );
}

function Suggestions({ onClose }: { onClose: () => void }) {
  const { view, held, change } = useBook();
  const progress = useFetched(() => inBook<ClassProgress>(held, "/progress"), null);
  const [skill, setSkill] = useState("");
  const suggested =
    useFetched(
      () => inBook<SuggestedGroup[]>(held, `/suggested-groups?skill=${encodeURIComponent(skill)}`),
      skill,
    ) ?? [];
  const { attempt, problem } = useAttempt();
  const skills = progress ? skillsIn(progress) : [];
  const groups = suggested.map(({ pupils }, at) => ({
    name: t("group.numbered", { number: at + 1 }),
    age: null,
    pupils,
  }));
  return (
    <Dialog wide title={t("group.suggest")} onClose={onClose}>
      {progress && !skills.length && <p>{t("group.too_soon")}</p>}
      {skills.length > 0 && (
        <>
          <Chips
            label={t("group.by")}
            value={skill}
            choices={[
              ["", t("group.by_all")],
              ...skills.map(({ skill, label }): [string, string] => [skill, say(label)]),
            ]}
            onChange={setSkill}
          />
          <ul class="needs">
            {suggested.map(({ band, pupils, misconception }, at) => (
              <li key={at}>
                <h3>{groups[at]?.name}</h3>
                <p class="tip">{t(`group.band.${band}`)}</p>
                {misconception && <p class="tip">{say(misconception)}</p>}
                <Names ids={pupils} />
              </li>
            ))}
          </ul>
          {view.groups.length > 0 && <p>{t("group.replaces")}</p>}
          <Problem text={problem} />
          <Button
            kind="primary"
            disabled={!groups.length}
            onClick={attempt(() => change({ type: "groups", groups, replacing: view.groups }).then(onClose))}
          >
            {t("group.use")}
          </Button>
        </>
      )}
    </Dialog>
  );
}
