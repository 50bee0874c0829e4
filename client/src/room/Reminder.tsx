import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Maths } from "../ui/Maths";
import { t } from "../wording/text";

/** The rules in short. Only a small screen folds them. */
export function Reminder({ lines }: { lines: string[] }) {
  const [folded, setFolded] = useState(true);
  return (
    <section class={classes("reminder", { folded })} aria-labelledby="reminder">
      <h2 id="reminder">{t("table.reminder")}</h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>
            <Maths text={line} />
          </li>
        ))}
      </ul>
      <Button
        kind="quiet"
        icon="back"
        label={t(folded ? "table.reminder_more" : "table.reminder_less")}
        onClick={() => setFolded(!folded)}
      />
    </section>
  );
}
