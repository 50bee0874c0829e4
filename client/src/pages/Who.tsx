import "./corner.css";
import "@python/wording/en/corner.ftl";
import { type Corner, corners } from "../device/corners";
import { Button } from "../ui/Button";
import { Portrait } from "../ui/Portrait";
import { t } from "../wording/text";

export const nameIn = ({ name }: Corner): string => name || t("corner.unnamed");

interface Props {
  chosen: (corner: Corner) => boolean;
  onChoose: (corner: Corner) => void;
  /** Leaves out the corner that has no name. */
  named?: boolean;
}

/** The children who have a corner here, where there is a choice to make. */
export function Who({ chosen, onChoose, named }: Props) {
  const all = corners.useValue().all.filter(({ name }) => name || !named);
  if (all.length < 2) return null;
  return (
    <div class="row family">
      {all.map((corner) => (
        <Button key={corner.id} pressed={chosen(corner)} onClick={() => onChoose(corner)}>
          <Portrait number={corner.character} bare />
          <bdi>{nameIn(corner)}</bdi>
        </Button>
      ))}
    </div>
  );
}
