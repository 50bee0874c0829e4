import { Notice } from "../ui/Notice";
import { series, t } from "../wording/text";

/** A browser keeps its passes by address, so a teacher who comes by another address arrives with none. */
export function WaysBack() {
  const address = `http://localhost${location.port && `:${location.port}`}`;
  return (
    <ol class="points ways-back">
      {series("way_back.step", { address }).map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}

export const LostRoom = () => (
  <Notice text={t("way_back.lost")}>
    <WaysBack />
  </Notice>
);
