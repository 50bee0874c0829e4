import { useState } from "preact/hooks";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { t } from "../wording/text";

/** A table that cannot be played. Its game is kept until the teacher or its owner gives it up. */
export function Damaged({ table }: { table: number }) {
  const { view, send } = useRoom();
  const [asking, setAsking] = useState(false);
  const host = view.role === "host";
  return (
    <div class="paper stack centred" role="status">
      {host && view.kind === "class" && <h2>{t("teach.table", { number: table + 1 })}</h2>}
      <p>{t("room.table_damaged")}</p>
      {host ? (
        <Button onClick={() => setAsking(true)}>{t("damaged.restart")}</Button>
      ) : (
        <p>{t("damaged.tell")}</p>
      )}
      {asking && (
        <Confirm
          title={t("damaged.title")}
          text={t("damaged.text")}
          yes={t("damaged.restart")}
          onYes={() => send({ type: "restart_table", table })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
