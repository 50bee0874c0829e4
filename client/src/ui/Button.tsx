import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** Without it, the button submits its form. */
  onClick?: (event: Event) => void;
  kind?: "primary" | "quiet" | "danger";
  icon?: IconName;
  /** Read out in place of what the button shows. */
  label?: string;
  /** The obvious next thing, which gets the keyboard's focus. */
  next?: boolean;
  disabled?: boolean;
  /** Looks and is announced as disabled, but keeps the keyboard's focus. */
  spent?: boolean;
  /** For a button that stays down. */
  pressed?: boolean | undefined;
  children?: ComponentChildren;
}

export function Button({ onClick, kind, icon, label, next, disabled, spent, pressed, children }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes(`button ${kind ?? ""}`, { round: !children })}
      onClick={onClick}
      aria-label={label}
      title={children ? undefined : label}
      data-next={next || undefined}
      disabled={disabled}
      aria-pressed={pressed}
      aria-disabled={spent || undefined}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
