import type { ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Connection, type Link } from "../api/connection";
import type { Action } from "../api/types";
import { findPass, forgetPass, keepPass, type SavedPass, type Screen } from "../device/passes";
import { noteAction } from "../device/taps";
import { Join } from "../pages/Join";
import { RoomContext } from "../table/context";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { toast } from "../ui/toast";
import { say, t } from "../wording/text";

interface Props {
  code: string;
  screen: Screen;
  Screen: ComponentType;
}

/** Connects to a room with the pass that this device holds, and shows a screen of it. */
export function RoomGate({ code, screen, Screen }: Props) {
  const pass = useMemo(() => findPass(code, screen), [code, screen]);
  if (pass) return <Connected pass={pass} Screen={Screen} />;
  return screen === "play" ? <Join code={code} /> : <Notice text={t("room.unknown_token")} />;
}

function Connected({ pass, Screen }: { pass: SavedPass; Screen: ComponentType }) {
  const [{ view, online, ended }, setLink] = useState<Link>({ view: null, online: true, ended: null });
  const connection = useMemo(() => new Connection(pass, setLink), [pass]);
  const inClass = view?.kind === "class" && pass.screen !== "board";
  useEffect(() => {
    connection.start();
    return () => connection.stop();
  }, [connection]);
  useEffect(() => {
    if (ended) forgetPass(pass);
    else if (inClass) keepPass({ ...pass, rejoin: true });
  }, [ended, inClass, pass]);

  async function send(action: Action, how?: { quietly: boolean }): Promise<boolean> {
    // A tap on a table that is out of date may well be refused, which is nothing to complain of.
    const quietly = how?.quietly || (connection.moving && "decision" in action);
    noteAction();
    const refusal = await connection.send(action);
    if (refusal && !quietly) toast(say(refusal));
    return !refusal;
  }

  if (ended) {
    return (
      <Notice text={t(ended.code === "room.unknown_token" ? "room.seat_moved" : "room.over")}>
        <a class="button primary" href="#/">
          {t("page.home")}
        </a>
      </Notice>
    );
  }
  if (!view) return online ? null : <Notice text={t("net.offline")} />;
  return (
    <RoomContext.Provider value={{ view, pass, online, send }}>
      {!online && (
        <p class="offline" role="alert">
          <Icon name="offline" />
          {t("net.offline")}
        </p>
      )}
      <Screen />
    </RoomContext.Provider>
  );
}
