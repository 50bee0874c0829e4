import { Button } from "../../ui/Button";
import { t } from "../../wording/text";

/** Each key is passed on by the name that it has on a keyboard. */
export function DigitPad({ onKey }: { onKey: (key: string) => void }) {
  const digits = (row: string) =>
    Array.from(row, (digit) => (
      <Button key={digit} onClick={() => onKey(digit)}>
        {digit}
      </Button>
    ));
  return (
    <fieldset class="digit-pad" aria-label={t("sum.pad")}>
      {digits("12345")}
      <Button label={t("sum.rub_out")} onClick={() => onKey("Backspace")}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 5h14v14H8l-6-7zM12 9.5l5 5M17 9.5l-5 5" />
        </svg>
      </Button>
      {digits("67890")}
      <Button onClick={() => onKey("+")}>
        <small>{t("sum.carry")}</small>
      </Button>
      <Button kind="quiet" icon="back" label={t("sum.left")} onClick={() => onKey("ArrowLeft")} />
      <Button kind="quiet" icon="back" label={t("sum.right")} onClick={() => onKey("ArrowRight")} />
      <Button kind="primary" icon="tick">
        {t("sum.check")}
      </Button>
    </fieldset>
  );
}
