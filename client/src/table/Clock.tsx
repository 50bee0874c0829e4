import { useEffect, useState } from "preact/hooks";
import { serverTime } from "../api/http";
import { useAnnounced } from "../device/voice";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { t } from "../wording/text";

const NEARLY_OUT = 20;

export function Clock({ deadline }: { deadline: number }) {
  const [now, setNow] = useState(serverTime);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverTime()), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil(deadline - now));
  useAnnounced(left <= NEARLY_OUT ? t("clock.nearly") : null);
  return (
    <span class={classes("clock", { late: left <= NEARLY_OUT })} role="timer">
      <Icon name="clock" />
      <span class="unseen">{t("clock.left")}</span>
      <span translate={false}>{`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}</span>
    </span>
  );
}
