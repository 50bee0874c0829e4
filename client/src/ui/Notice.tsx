import type { ComponentChildren } from "preact";
import { t } from "../wording/text";
import { Icon } from "./Icon";
import { Page } from "./Page";

interface Props {
  text: string;
  children?: ComponentChildren;
}

/** One thing to say, in place of some of a page. */
export const Said = ({ text, children }: Props) => (
  <div class="paper stack centred">
    <p class="lead" role="status">
      {text}
    </p>
    {children}
  </div>
);

/** A page with one thing to say. */
export const Notice = (props: Props) => (
  <Page title={t("app.name")}>
    <Said {...props} />
  </Page>
);

export const Broken = ({ Frame = Notice }: { Frame?: typeof Notice }) => (
  <Frame text={t("page.broken")}>
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {t("page.reload")}
    </button>
  </Frame>
);

export const OfflineBanner = ({ text }: { text: string }) => (
  <p class="offline" role="alert">
    <Icon name="offline" />
    {text}
  </p>
);
