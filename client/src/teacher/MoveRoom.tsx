import { useEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { inRoom } from "../api/http";
import type { Invitation } from "../api/types";
import { addressOf, keepPass } from "../device/passes";
import { redirect } from "../device/router";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
import { t } from "../wording/text";

/** Gives the teacher a link that opens their room elsewhere. It waits to be asked, as the class may be watching. */
export function MoveRoom() {
  const [asked, setAsked] = useState(false);
  return (
    <details onToggle={(event) => setAsked(event.currentTarget.open)}>
      <summary>{t("move_room.title")}</summary>
      {asked && <Links />}
    </details>
  );
}

function Links() {
  const { pass } = useRoom();
  const [shown, setShown] = useState(false);
  const addresses = useFetched(() => inRoom<Invitation>(pass, "/invitation"), pass)?.addresses;
  const bases = addresses?.length ? addresses.map(({ url }) => url) : [location.href];
  const links = bases.map((url) => `${url.split("#")[0]}#${addressOf(pass)}/${pass.token}`);
  return (
    <div class="stack">
      <p>{t("move_room.how")}</p>
      {addresses?.length === 0 && <p class="problem">{t("move_room.only_here")}</p>}
      <Button icon="eye" disabled={!addresses} onClick={() => setShown(!shown)}>
        {t(shown ? "move_room.hide" : "move_room.show")}
      </Button>
      {shown && links.map((link) => <Link key={link} link={link} />)}
      {shown && links.length > 1 && <p class="tip">{t("move_room.several")}</p>}
    </div>
  );
}

function Link({ link }: { link: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  function copy() {
    box.current?.focus();
    box.current?.setSelectionRange(0, link.length);
    // Plain HTTP has no clipboard API.
    toast(t(document.execCommand("copy") ? "move_room.copied" : "move_room.copy_by_hand"));
  }
  return (
    <div class="stack">
      <textarea dir="ltr" ref={box} readOnly rows={3} aria-label={t("move_room.link")} value={link} />
      <Button icon="link" onClick={copy}>
        {t("move_room.copy")}
      </Button>
    </div>
  );
}

/** Takes the teacher's token out of the address before the class can read it there. */
export function MovedRoom({ code, token }: { code: string; token: string }) {
  useEffect(() => {
    const pass = { code, token, screen: "teach" as const };
    keepPass(pass);
    redirect(addressOf(pass));
  }, [code, token]);
  return null;
}
