import type { ComponentChildren } from "preact";
import { t } from "../wording/text";
import { Button } from "./Button";
import { Page } from "./Page";
import "./printed-page.css";

interface Props {
  title: string;
  onBack: () => void;
  /** Shown on the screen only, beside the Print button. */
  notes?: ComponentChildren;
  children: ComponentChildren;
}

/** Sheets that the browser prints, so that a name in any script comes out as it looks. */
export function PrintedPage({ title, onBack, notes, children }: Props) {
  return (
    <Page kind="print" title={title} onBack={onBack} backLabel={t("page.back")}>
      <div class="paper row screen-only">
        <Button kind="primary" icon="print" next onClick={() => print()}>
          {t("page.print")}
        </Button>
        {notes}
      </div>
      {children}
    </Page>
  );
}
