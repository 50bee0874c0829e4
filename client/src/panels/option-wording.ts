import type { Options } from "../api/types";
import type { GameUi, OptionField } from "../table/game";
import { has } from "../wording/catalogue";
import { t } from "../wording/text";

export const labelOf = (ui: GameUi, { key }: OptionField) => t(`${ui.prefix}.option.${key}`);

export const applies = (field: OptionField, options: Options) => field.applies?.(options) ?? true;

export function valueText(ui: GameUi, { key, show }: OptionField, value: unknown): string {
  const code = `${ui.prefix}.option.${key}.${value}`;
  if (show) return show(String(value));
  if (typeof value === "boolean") return t(value ? "field.on" : "field.off");
  return has(code) ? t(code) : String(value);
}

/** What sets some options apart from others, in a line. */
export const describeOptions = (ui: GameUi, options: Options, from: Options): string =>
  ui.fields
    .filter((field) => applies(field, options) && (options[field.key] ?? null) !== (from[field.key] ?? null))
    .map((field) =>
      t("field.value", {
        label: labelOf(ui, field),
        value: valueText(ui, field, options[field.key] ?? null),
      }),
    )
    .join(" · ");
