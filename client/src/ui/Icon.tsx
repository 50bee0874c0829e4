const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M5 12h14M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 19v.1",
  settings: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5v5M9.5 14.5v5",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  bulb: "M9.5 20.5h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  robot: "M5 8h14v11H5zM12 8V4M9.5 12.5v1M14.5 12.5v1M2 12v3M22 12v3",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  star: "M12 2l3 6.8 7.3.7-5.5 4.9 1.6 7.2-6.4-3.8-6.4 3.8 1.6-7.2L1.7 9.5 9 8.8z",
  larger: "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
  rub_out: "M8 5h14v14H8l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15L19 12z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  offline: "M3 9.5a13 13 0 0 1 18 0M7 14a7.5 7.5 0 0 1 10 0M12 18.5v.1M4 3l16 18",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3 2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  gift: "M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8C6 8 7 1 12 8c5-7 6 0 0 0",
  download: "M12 4v12M6.5 11l5.5 5.5 5.5-5.5M6 20.5h12",
  keys: "M3 6h18v12H3zM7 10v.1M12 10v.1M17 10v.1M8 14.5h8",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  people:
    "M9 4.5a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
};

export type IconName = keyof typeof PATHS;

/** These point along the line of writing. */
const MIRRORED: IconName[] = ["back", "next", "undo"];

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={MIRRORED.includes(name) ? "icon mirrors" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
