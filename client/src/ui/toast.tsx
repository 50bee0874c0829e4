import { useEffect, useState } from "preact/hooks";
import { announce } from "../device/voice";

const SHOWN_MS = 5000;
let show = (_: { text: string } | null) => {};

export function toast(text: string): void {
  show({ text });
  announce(text);
}

export function Toasts() {
  const [current, setCurrent] = useState<{ text: string } | null>(null);
  show = setCurrent;
  useEffect(() => {
    const timer = current ? setTimeout(() => setCurrent(null), SHOWN_MS) : 0;
    return () => clearTimeout(timer);
  }, [current]);
  return (
    current && (
      <p class="toast" aria-hidden="true">
        {current.text}
      </p>
    )
  );
}
