import { t } from "../wording/text";
import { Button } from "./Button";
import { CHARACTERS, Portrait } from "./Portrait";

export function CharacterPicker({
  chosen,
  onChoose,
}: {
  chosen: number | null;
  onChoose: (one: number) => void;
}) {
  return (
    <fieldset class="field character-picker">
      <legend>{t("corner.character")}</legend>
      <div class="characters">
        {CHARACTERS.map(([number, name]) => (
          <Button key={name} label={t(name)} pressed={number === chosen} onClick={() => onChoose(number)}>
            <Portrait number={number} bare />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
