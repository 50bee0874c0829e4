import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { controlsIn } from "../device/focus";
import { t } from "../wording/text";
import { Button } from "./Button";
import { classes } from "./classes";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Safari has <dialog> only from 15.4. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const next = box.current?.querySelector<HTMLElement>("[data-next]:not(:disabled)");
    (next ?? box.current)?.focus({ preventScroll: true });
    document.body.classList.add("with-dialog");
    return () => {
      document.body.classList.remove("with-dialog");
      opener?.focus({ preventScroll: true });
    };
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab" || !box.current) return;
    const controls = controlsIn(box.current);
    const [first, last] = [controls[0], controls[controls.length - 1]];
    const active = document.activeElement;
    if (event.shiftKey ? active === first || active === box.current : active === last) {
      event.preventDefault();
      (event.shiftKey ? last : first)?.focus();
    }
  }

  return createPortal(
    <div class="backdrop">
      <div
        ref={box}
        class={classes("dialog paper", { wide })}
        role="dialog"
        aria-modal="true"
        aria-labelledby={id}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div class="dialog-head">
          <h2 id={id} tabIndex={-1} data-rest>
            {title}
          </h2>
          <Button kind="quiet" icon="close" label={t("page.close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </div>,
    document.body,
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirm({ title, text, yes, onYes, onClose, children }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {children}
      <div class="row end">
        <Button next onClick={onClose}>
          {t("page.cancel")}
        </Button>
        <Button kind="danger" onClick={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
