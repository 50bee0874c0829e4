import { useMemo, useState } from "preact/hooks";
import { useAttempt, useLoaded } from "../api/hooks";
import { call, randomId } from "../api/http";
import type { Joined, OnRegister } from "../api/types";
import { addressOf } from "../device/passes";
import { forgetClass, signOut } from "../device/pupil";
import { redirect, useBackAsks } from "../device/router";
import { claimSeat } from "../room/useWhoseSeat";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, TextField } from "../ui/fields";
import { LanguagePicker } from "../ui/LanguagePicker";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Portrait } from "../ui/Portrait";
import { byName, t } from "../wording/text";
import "./pupil.css";
import { Password } from "./Password";
import { openRegister } from "./Register";

/** Where a child finds their name and their animal. */
export function Names({ code }: { code: string }) {
  const { value: register, refusal } = useLoaded(
    () => openRegister(code),
    () => forgetClass(code),
  );
  const [chosen, setChosen] = useState<OnRegister | "guest" | null>(null);
  useBackAsks(Boolean(chosen), () => setChosen(null));
  if (refusal) {
    return (
      <Notice text={refusal}>
        <a class="button primary" href="#/join">
          {t("join.title")}
        </a>
      </Notice>
    );
  }
  if (chosen && chosen !== "guest")
    return <Password code={code} pupil={chosen} onBack={() => setChosen(null)} />;
  return (
    <Page
      kind="wide"
      title={t("sign_in.find")}
      subtitle={register && <bdi>{register.name}</bdi>}
      tools={<LanguagePicker />}
    >
      {register && (
        <>
          <ul class="register">
            {byName(register.pupils).map((pupil) => (
              <li key={pupil.id}>
                <Button onClick={() => setChosen(pupil)}>
                  <Portrait number={pupil.portrait} />
                  <bdi>{pupil.name}</bdi>
                </Button>
              </li>
            ))}
          </ul>
          <div class="row centred">
            <Button kind="quiet" onClick={() => setChosen("guest")}>
              {t("sign_in.guest")}
            </Button>
          </div>
        </>
      )}
      {chosen && <Guest code={code} onClose={() => setChosen(null)} />}
    </Page>
  );
}

function Guest({ code, onClose }: { code: string; onClose: () => void }) {
  const [name, setName] = useState("");
  const [early, setEarly] = useState(false);
  const id = useMemo(randomId, []);
  const { attempt, problem } = useAttempt();
  const join = attempt(async () => {
    const { room } = await openRegister(code);
    setEarly(!room);
    if (!room) return;
    const { token } = await call<Joined>(`rooms/${room}/players`, { body: { name, id, class_code: code } });
    const pass = { code: room, token, screen: "play" as const, typed: name };
    signOut();
    claimSeat(pass);
    redirect(addressOf(pass));
  });
  return (
    <Dialog title={t("sign_in.guest")} onClose={onClose}>
      <form class="stack" onSubmit={join}>
        <TextField label={t("join.name")} required next value={name} onChange={setName} />
        <Problem text={problem || (early ? t("book.no_lesson") : "")} />
        <Button kind="primary" icon="next">
          {t("join.button")}
        </Button>
      </form>
    </Dialog>
  );
}
