import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { t } from "../../wording/text";

const LETTERS_ON_A_KEY = 5;

/** Each key is passed on by the name that it has on a keyboard. `note` names the + key. */
export function DigitPad({ note, onKey }: { note: string; onKey: (key: string) => void }) {
  const digits = (row: string) =>
    Array.from(row, (digit) => (
      <Button key={digit} onClick={() => onKey(digit)}>
        {digit}
      </Button>
    ));
  const wordy = note.split(" ").some((word) => word.length > LETTERS_ON_A_KEY);
  return (
    <fieldset class={classes("digit-pad", { wordy })} aria-label={t("sum.pad")}>
      {digits("12345")}
      <Button icon="rub_out" label={t("sum.rub_out")} onClick={() => onKey("Backspace")} />
      {digits("67890")}
      <Button onClick={() => onKey("+")}>
        <small>{note}</small>
      </Button>
      <Button kind="quiet" icon="back" label={t("sum.left")} onClick={() => onKey("ArrowLeft")} />
      <Button kind="quiet" icon="back" label={t("sum.right")} onClick={() => onKey("ArrowRight")} />
      <Button kind="primary" icon="tick">
        {t("sum.check")}
      </Button>
    </fieldset>
  );
}
