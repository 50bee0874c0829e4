import "@python/wording/en/setup.ftl";
import "./options-form.css";
import type { GameInfo, Options, Preset } from "../api/types";
import type { GameUi, OptionField } from "../table/game";
import { Chips, Stepper, Switch, TextField } from "../ui/fields";
import { has } from "../wording/catalogue";
import { series, t, type Values } from "../wording/text";
import { applies, labelOf, valueText } from "./option-wording";

export function presetOptions(info: GameInfo, classroom: boolean, preset?: Preset): Options {
  const changes = preset?.options ?? {};
  return { ...info.defaults, ...(classroom && info.classroom_options), ...changes };
}

export const agesOf = ({ youngest, oldest }: Preset): string =>
  t(oldest ? "setup.ages" : "setup.ages_up", { youngest, oldest: oldest ?? "" });

/** A tip can select on the other options. */
const wordable = (options: Options): Values =>
  Object.fromEntries(Object.entries(options).map(([key, value]) => [key, String(value)]));

interface FieldsProps {
  ui: GameUi;
  options: Options;
  onChange: (options: Options) => void;
  only?: string[];
}

export function OptionFields({ ui, options, onChange, only }: FieldsProps) {
  function change(key: string, value: unknown) {
    const next = { ...options, [key]: value };
    // One option can narrow another, as fewer squares leave room for fewer decimal places.
    for (const field of ui.fields) {
      const values = field.values?.(next);
      if (values && !values.includes(next[field.key] as null)) next[field.key] = values[values.length - 1];
    }
    onChange(next);
  }

  function control(field: OptionField) {
    const { key, values, stepper } = field;
    const tip = [`${ui.prefix}.option.${key}.${options[key]}.tip`, `${ui.prefix}.option.${key}.tip`]
      .filter(has)
      .map((entry) => t(entry, wordable(options)))[0];
    const shared = { label: labelOf(ui, field), tip, onChange: (value: unknown) => change(key, value) };
    if (field.typed) {
      const type = (text: string) => change(key, text.trim() || null);
      return <TextField key={key} {...shared} dir="ltr" value={String(options[key] ?? "")} onChange={type} />;
    }
    if (!values) return <Switch key={key} {...shared} value={Boolean(options[key])} />;
    const choices = values(options).map((value): [unknown, string] => [value, valueText(ui, field, value)]);
    const Control = stepper ? Stepper : Chips;
    return <Control key={key} {...shared} value={options[key]} choices={choices} />;
  }

  const shown = ui.fields.filter((field) => (!only || only.includes(field.key)) && applies(field, options));
  return <>{shown.map(control)}</>;
}

interface Props extends FieldsProps {
  info: GameInfo;
  classroom: boolean;
}

/** Presets by age, with every option a tap away. */
export const OptionsForm = (props: Props) => (
  <>
    <AgePresets {...props} />
    <MoreOptions {...props} />
  </>
);

export function AgePresets({ ui, info, classroom, options, onChange }: Props) {
  if (!info.presets.length) return null;
  // What lets a whole class play together is kept, whatever their age.
  const together = Object.entries(info.whole_class_options ?? {}).filter(
    ([key, value]) => options[key] === value,
  );
  const aged = Array.from(new Set(info.presets.flatMap((preset) => Object.keys(preset.options)))).filter(
    (key) => !together.some(([kept]) => kept === key),
  );
  const valuesOf = (preset: Preset) =>
    Object.fromEntries(aged.map((key) => [key, presetOptions(info, classroom, preset)[key]]));
  const chosen = info.presets.find((preset) =>
    aged.every((key) => [valuesOf(preset)[key], ui.practice?.[key]].includes(options[key])),
  );
  const names = series(`${ui.prefix}.preset_name`);
  return (
    <div class="age-presets">
      <Chips<Preset | undefined>
        label={t("setup.age")}
        value={chosen}
        choices={info.presets.map((preset, at) => [preset, [agesOf(preset), names[at]].join("\n").trim()])}
        onChange={(preset) => preset && onChange({ ...options, ...valuesOf(preset) })}
        tip={chosen && series(`${ui.prefix}.preset`)[info.presets.indexOf(chosen)]}
      />
    </div>
  );
}

export function MoreOptions({ ui, options, onChange }: FieldsProps) {
  if (!ui.fields.length) return null;
  return (
    <details>
      <summary>{t("setup.more")}</summary>
      <div class="stack">
        <OptionFields ui={ui} options={options} onChange={onChange} />
        {ui.once && <ui.once.Fields options={options} change={onChange} />}
      </div>
    </details>
  );
}
