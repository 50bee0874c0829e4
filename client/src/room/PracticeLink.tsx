import { useLoaded } from "../api/hooks";
import type { OwnPage } from "../api/types";
import { asPupil, pupil } from "../device/pupil";
import { Icon } from "../ui/Icon";
import { t } from "../wording/text";

const REFRESH_MS = 10_000;

/** For a pupil between games, if their teacher has set them any. */
export const PracticeLink = () => (pupil.useValue().token ? <Waiting /> : null);

function Waiting() {
  const { value: own } = useLoaded(() => asPupil<OwnPage>(""), undefined, REFRESH_MS);
  const [first] = own?.practice ?? [];
  return first ? (
    <a class="button" href={`#/me/${first.id}`}>
      <Icon name="pencil" />
      {t("own.while_waiting")}
    </a>
  ) : null;
}
