import type { ComponentChild } from "preact";
import { useId } from "preact/hooks";
import { t } from "../wording/text";
import { Button } from "./Button";
import { classes } from "./classes";
import { Maths } from "./Maths";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  tip?: string | undefined;
}

const Tip = ({ text }: { text: string | undefined }) =>
  text ? (
    <p class="tip">
      <Maths text={text} />
    </p>
  ) : null;

/** One of a few, all on show. */
export function Chips<T>({
  label,
  value,
  onChange,
  tip,
  choices,
}: Field<T> & { choices: [T, string, ComponentChild?][] }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">
        {choices.map(([choice, text, picture]) => (
          <label key={text} class="chip">
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            <span>
              {picture}
              {text}
            </span>
          </label>
        ))}
      </div>
      <Tip text={tip} />
    </fieldset>
  );
}

/** One of a run of values, stepped through with large buttons. */
export function Stepper<T>({ label, value, onChange, tip, choices }: Field<T> & { choices: [T, string][] }) {
  const at = choices.findIndex(([choice]) => choice === value);
  const step = (to: number) => () => choices[to] && onChange(choices[to][0]);
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot sit on one line with its controls
    <div class="field inline" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="stepper">
        <Button icon="minus" label={t("field.fewer", { label })} onClick={step(at - 1)} spent={at <= 0} />
        <output>{choices[at]?.[1]}</output>
        <Button
          icon="plus"
          label={t("field.more", { label })}
          onClick={step(at + 1)}
          spent={at === choices.length - 1}
        />
      </div>
      <Tip text={tip} />
    </div>
  );
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const counted = (from: number, to: number): [number, string][] =>
  range(from, to).map((number) => [number, String(number)]);

export function Switch({ label, value, onChange, tip }: Field<boolean>) {
  return (
    <div class="field">
      <label class="switch">
        <span>{label}</span>
        <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
        <span class="track" />
      </label>
      <Tip text={tip} />
    </div>
  );
}

interface TextProps extends Field<string> {
  /** For a box of several lines. */
  rows?: number;
  code?: boolean;
  /** For a sentence and not a name: the most letters that it may have. */
  sentence?: number;
  /** For a key or a number, which keeps its order in every language. */
  dir?: "ltr";
  next?: boolean;
  required?: boolean;
}

export function TextField({
  label,
  value,
  onChange,
  tip,
  rows,
  code,
  sentence,
  dir,
  next,
  required,
}: TextProps) {
  const id = useId();
  const shared = {
    id,
    value,
    required,
    dir,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: false,
    "data-next": next || undefined,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea {...shared} rows={rows} />
      ) : (
        <input
          {...shared}
          type="text"
          class={classes("", { code, long: code && value.length > 9 })}
          maxLength={sentence}
          autocapitalize={code ? "characters" : sentence ? "sentences" : "words"}
        />
      )}
      <Tip text={tip} />
    </div>
  );
}

export const Problem = ({ text }: { text: string }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
