import { useMemo, useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call, hasOtherLetters, randomId, readCode } from "../api/http";
import type { Joined } from "../api/types";
import { addressOf, passesFor, type SavedPass, viewWith } from "../device/passes";
import { known } from "../device/pupil";
import { go, redirect } from "../device/router";
import { CLASS_CODE_LENGTH, openRegister } from "../pupil/Register";
import { AreYou, disowned, TeachersWayBack } from "../room/AreYou";
import { claimSeat } from "../room/useWhoseSeat";
import { Button } from "../ui/Button";
import { Problem, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { LanguagePicker } from "../ui/LanguagePicker";
import { Page } from "../ui/Page";
import { withOwnNames } from "../wording/names";
import { t } from "../wording/text";

const alike = (one: string, other: string) => one.trim().toLowerCase() === other.trim().toLowerCase();

interface Held {
  pass: SavedPass;
  name: string;
}

/** A seat that this device already holds in the room, and that may be this child's. */
async function heldSeat(room: string, typed: string): Promise<Held | null> {
  const passes = passesFor(room, "play").filter((pass) => !pass.signedIn);
  const views = await Promise.all(passes.map(viewWith));
  const seats = passes.flatMap((pass, index) => {
    const view = views[index];
    return view?.kind === "class" && view.you ? [{ pass, name: withOwnNames(view.you).name }] : [];
  });
  const named = seats.find(({ name, pass }) => [name, pass.typed].some((one) => one && alike(one, typed)));
  return named ?? (disowned.has(room) ? null : (seats[0] ?? null));
}

function takeSeat(pass: SavedPass): void {
  claimSeat(pass);
  if (location.hash === `#${addressOf(pass)}`) location.reload();
  else redirect(addressOf(pass));
}

export function Join({ code: given }: { code: string }) {
  const [code, setCode] = useState(given);
  const [name, setName] = useState("");
  const [seatCode, setSeatCode] = useState<string | null>(null);
  const [held, setHeld] = useState<Held | null>(null);
  const { attempt, problem } = useAttempt();
  // The same id on every try, so that a lost reply does not leave a second pupil in the room.
  const id = useMemo(randomId, []);
  const room = readCode(code) || "-";
  // One character out is a slip, whether in a class's code or in a room's, which is three shorter.
  const forClass = room.length >= CLASS_CODE_LENGTH - 1;
  const { classes } = known.useValue();
  useFetched(async () => {
    const seat = await heldSeat(readCode(given), "");
    if (seat) setHeld(seat);
  }, given);

  async function joinAnew() {
    const [path, body] =
      seatCode === null ? ["players", { name, id }] : ["handovers", { seat_code: readCode(seatCode), id }];
    const { token } = await call<Joined>(`rooms/${room}/${path}`, { body });
    takeSeat({ code: room, token, screen: "play", typed: name });
  }
  const join = attempt(async () => {
    if (forClass) return openRegister(room).then(() => go(`/join/${room}`));
    const seat = seatCode === null ? await heldSeat(room, name) : null;
    if (seat) setHeld(seat);
    else await joinAnew();
  });
  const someoneElse = attempt(async () => {
    setHeld(null);
    if (name) await joinAnew();
  });

  if (held) return <AreYou {...held} onYes={() => takeSeat(held.pass)} onNo={someoneElse} />;
  return (
    <Page title={t("join.title")} tools={<LanguagePicker />}>
      {classes.length > 0 && (
        <div class="paper stack">
          {classes.map(({ code, name }, at) => (
            <a key={code} class={at ? "button" : "button primary"} href={`#/join/${code}`}>
              <Icon name="people" />
              <bdi>{name}</bdi>
            </a>
          ))}
        </div>
      )}
      <form class="paper stack join" onSubmit={join}>
        <TextField
          label={t("join.code")}
          code
          required
          next={!given && !classes.length}
          value={code}
          onChange={setCode}
        />
        {forClass ? null : seatCode === null ? (
          <TextField
            label={t("join.name")}
            required
            next={Boolean(given) || !classes.length}
            value={name}
            onChange={setName}
          />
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
        <Problem text={hasOtherLetters(code + (seatCode ?? "")) ? t("join.letters") : problem} />
        <Button kind={classes.length && !code ? undefined : "primary"} icon="next">
          {t("join.button")}
        </Button>
        <Button kind="quiet" onClick={() => setSeatCode(seatCode === null ? "" : null)}>
          {t(seatCode === null ? "join.moved" : "join.new")}
        </Button>
      </form>
      <TeachersWayBack code={room} />
    </Page>
  );
}
