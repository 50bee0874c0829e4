import type { ComponentChildren } from "preact";
import { t } from "../wording/text";
import { Icon } from "./Icon";
import { Page } from "./Page";

/** A page with one thing to say. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Page title={t("app.name")}>
      <div class="paper stack centred">
        <p class="lead" role="status">
          {text}
        </p>
        {children}
      </div>
    </Page>
  );
}

export const OfflineBanner = ({ text }: { text: string }) => (
  <p class="offline" role="alert">
    <Icon name="offline" />
    {text}
  </p>
);
