import { LANGUAGES } from "../device/files";
import { chooseLanguage, wantedLanguage } from "../device/language";
import { t } from "../wording/text";
import { Icon } from "./Icon";

interface Props {
  value: string;
  onChange: (code: string) => void;
  /** What to call having none. */
  none?: string;
}

/** A globe, and each language by its own name, so that it needs no reading in any other. */
function LanguageList({ value, onChange, none }: Props) {
  return (
    <div class="language">
      <Icon name="globe" />
      <select
        aria-label={t("settings.language")}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {none && <option value="">{none}</option>}
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** As a line of a form. */
export const LanguageField = (props: Props) => (
  <div class="field inline">
    <span>{t("settings.language")}</span>
    <LanguageList {...props} />
  </div>
);

export const LanguagePicker = () => <LanguageList value={wantedLanguage().code} onChange={chooseLanguage} />;
