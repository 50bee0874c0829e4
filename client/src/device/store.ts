import { useEffect, useState } from "preact/hooks";

// Where storage is blocked, the tab's own name still outlives a reload.
function inTab(): Record<string, string> {
  try {
    return { ...JSON.parse(window.name) };
  } catch {
    return {};
  }
}

function read(key: string): string | null {
  try {
    return inTab()[key] ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string): void {
  try {
    if (!(key in inTab())) return void localStorage.setItem(key, text);
  } catch {
    // Kept in the tab instead.
  }
  window.name = JSON.stringify({ ...inTab(), [key]: text });
}

export function canStore(): boolean {
  try {
    localStorage.setItem("deckdice.probe", "");
    localStorage.removeItem("deckdice.probe");
    return true;
  } catch {
    return false;
  }
}

/** An object kept on this device. Fields that were never stored come from `defaults`. */
export function stored<T extends object>(name: string, defaults: T) {
  const key = `deckdice.${name}`;
  const listeners = new Set<() => void>();

  function get(): T {
    try {
      return { ...defaults, ...JSON.parse(read(key) ?? "{}") };
    } catch {
      return defaults;
    }
  }

  function set(changes: Partial<T>): void {
    write(key, JSON.stringify({ ...get(), ...changes }));
    for (const listener of listeners) listener();
  }

  function useValue(): T {
    const [value, setValue] = useState(get);
    useEffect(() => {
      const listener = () => setValue(get());
      listeners.add(listener);
      // It may have changed between the first drawing and now.
      if (JSON.stringify(get()) !== JSON.stringify(value)) listener();
      return () => void listeners.delete(listener);
    }, []);
    return value;
  }

  return { get, set, useValue };
}
