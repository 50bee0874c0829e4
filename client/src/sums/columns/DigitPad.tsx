import { Button } from "../../ui/Button";
import { t } from "../../wording/text";

/** Each key is passed on by the name that it has on a keyboard. `note` names the + key. */
export function DigitPad({ note, onKey }: { note: string; onKey: (key: string) => void }) {
  const digits = (row: string) =>
    Array.from(row, (digit) => (
      <Button key={digit} onClick={() => onKey(digit)}>
        {digit}
      </Button>
    ));
  return (
    <fieldset class="digit-pad" aria-label={t("sum.pad")}>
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
