import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { go } from "../device/router";
import { t } from "../wording/text";
import { Button } from "./Button";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  onBack?: (() => void) | null;
  backLabel?: string | undefined;
  tools?: ComponentChildren;
  kind?: "narrow" | "form" | "wide" | "wall" | "table" | "print";
  children: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === t("app.name") ? title : `${title} · ${t("app.name")}`;
  }, [title]);
}

export function Page({
  title,
  subtitle,
  onBack = () => go("/"),
  backLabel,
  tools,
  kind = "narrow",
  children,
}: Props) {
  useTitle(title);
  return (
    <div class={`page page-${kind}`}>
      <header class="bar">
        {onBack && <Button kind="quiet" icon="back" label={backLabel ?? t("page.home")} onClick={onBack} />}
        <div class="bar-title">
          <h1 tabIndex={-1} data-rest>
            {title}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}
