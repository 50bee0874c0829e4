import { addressOf, amendPass, findPass, type SavedPass } from "../device/passes";
import { useAnnounced } from "../device/voice";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { t } from "../wording/text";

/** The rooms in which the child holding this device has just said that a seat is not theirs. */
export const disowned = new Set<string>();

/** The pass is kept, because its owner may have the device back. */
export function disown(pass: SavedPass): void {
  disowned.add(pass.code);
  amendPass(pass, { rejoin: false });
}

interface Props {
  pass: SavedPass;
  name: string;
  onYes: () => void;
  onNo: (event: Event) => void;
}

export function AreYou({ pass, name, onYes, onNo }: Props) {
  const question = t("are_you.question", { name });
  useAnnounced(question);
  function deny(event: Event) {
    disown(pass);
    onNo(event);
  }
  return (
    <Page title={t("join.title")}>
      <div class="paper stack are-you">
        <h2 tabIndex={-1} data-rest>
          {question}
        </h2>
        <Button onClick={onYes}>{t("are_you.yes", { name })}</Button>
        <Button onClick={deny}>{t("are_you.no")}</Button>
      </div>
      <TeachersWayBack code={pass.code} />
    </Page>
  );
}

/** For a teacher who is trying their own room as a pupil. */
export function TeachersWayBack({ code }: { code: string }) {
  const pass = findPass(code, "teach");
  if (!pass) return null;
  return (
    <a class="button quiet" href={`#${addressOf(pass)}`}>
      <Icon name="screen" />
      {t("way_back.open", { code })}
    </a>
  );
}
