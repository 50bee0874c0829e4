// The reply to a tap can arrive before the second half of a double tap, which would then land on whatever
// button had taken the first one's place.

const WITHIN_MS = 350;
const WITHIN_PX = 24;

let last = { time: 0, x: 0, y: 0, acted: false };

export function noteAction(): void {
  last.acted = true;
}

export function guardAgainstDoubleTaps(): void {
  addEventListener(
    "click",
    (event) => {
      const { timeStamp: time, clientX: x, clientY: y } = event;
      const repeat = time - last.time < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
      if (event.detail && last.acted && repeat) {
        event.stopPropagation();
        event.preventDefault();
      } else {
        last = { time, x, y, acted: false };
      }
    },
    true,
  );
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}
