import { useEffect, useMemo, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call, randomId } from "../api/http";
import type { Joined } from "../api/types";
import { addressOf, findPass, keepPass, type SavedPass } from "../device/passes";
import { redirect } from "../device/router";
import { Button } from "../ui/Button";
import { Problem, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { t } from "../wording/text";

const readCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");

function enter(pass: SavedPass): void {
  if (location.hash === `#${addressOf(pass)}`) location.reload();
  else redirect(addressOf(pass));
}

export function Join({ code: given }: { code: string }) {
  const [code, setCode] = useState(given);
  const [name, setName] = useState("");
  const [seatCode, setSeatCode] = useState<string | null>(null);
  const { attempt, problem } = useAttempt();
  // The same id on every try, so that a lost reply does not leave a second pupil in the room.
  const id = useMemo(randomId, []);
  useEffect(() => {
    const pass = findPass(readCode(given), "play");
    if (pass) enter(pass);
  }, [given]);

  const join = attempt(async () => {
    const room = readCode(code) || "-";
    const known = findPass(room, "play");
    if (known && seatCode === null) return enter(known);
    const [path, body] =
      seatCode === null ? ["players", { name, id }] : ["handovers", { seat_code: seatCode, id }];
    const { token } = await call<Joined>(`rooms/${room}/${path}`, { body });
    const pass = { code: room, token, screen: "play" as const, rejoin: true };
    keepPass(pass);
    enter(pass);
  });

  return (
    <Page title={t("join.title")}>
      <form class="paper stack join" onSubmit={join}>
        <TextField label={t("join.code")} code required next={!given} value={code} onChange={setCode} />
        {seatCode === null ? (
          <TextField label={t("join.name")} required next value={name} onChange={setName} />
        ) : (
          <TextField
            label={t("join.seat_code")}
            tip={t("join.seat_code_tip")}
            code
            required
            value={seatCode}
            onChange={setSeatCode}
          />
        )}
        <Problem text={problem} />
        <Button kind="primary" icon="next">
          {t("join.button")}
        </Button>
        <Button kind="quiet" onClick={() => setSeatCode(seatCode === null ? "" : null)}>
          {t(seatCode === null ? "join.moved" : "join.new")}
        </Button>
      </form>
    </Page>
  );
}
