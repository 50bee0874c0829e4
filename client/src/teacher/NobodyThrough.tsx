import { useEffect, useState } from "preact/hooks";
import { inRoom } from "../api/http";
import type { Reach } from "../api/types";
import { useRoom } from "../table/context";
import { t } from "../wording/text";

const FIRST_LOOK_MS = 45_000; // long enough for the quickest pupil to type the address
const NEXT_LOOK_MS = 3000;

/** What to try when no other device has reached the server. For the teacher's screen, not the wall. */
export function NobodyThrough() {
  const { pass } = useRoom();
  const [reach, setReach] = useState<Reach | null>(null);
  useEffect(() => {
    let wanted = true;
    const look = async () => {
      // While the server itself is away, the page says that instead.
      const found = await inRoom<Reach>(pass, "/reach").catch(() => null);
      if (!wanted) return;
      setReach(found);
      if (!found?.reached) timer = setTimeout(look, NEXT_LOOK_MS);
    };
    let timer = setTimeout(look, FIRST_LOOK_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [pass]);
  if (!reach || reach.reached) return null;
  return (
    <div class="paper stack nobody-through" role="status">
      <h2>{t("reach.title")}</h2>
      <p>{t("reach.try")}</p>
      <ol>
        <li>{t(`reach.firewall.${reach.system}`)}</li>
        <li>{t("reach.wifi")}</li>
        <li>{t("reach.address")}</li>
        <li>{t("reach.hotspot")}</li>
      </ol>
    </div>
  );
}
