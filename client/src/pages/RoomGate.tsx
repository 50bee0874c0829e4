import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Connection, type Link } from "../api/connection";
import { isForGood } from "../api/http";
import { server } from "../api/server";
import type { Action } from "../api/types";
import { useGiven } from "../device/language";
import { addressOf, findPass, forgetPass, type SavedPass, type Screen } from "../device/passes";
import { pupil, registerAddress, signOut } from "../device/pupil";
import { go, redirect } from "../device/router";
import { noteAction } from "../device/taps";
import { AreYou } from "../room/AreYou";
import { useWhoseSeat } from "../room/useWhoseSeat";
import { RoomContext, useRoom } from "../table/context";
import { Notice, OfflineBanner } from "../ui/Notice";
import { toast } from "../ui/toast";
import { shown } from "../wording/language";
import { withOwnNames } from "../wording/names";
import { say, t } from "../wording/text";
import { Join } from "./Join";
import { LostRoom } from "./LostRoom";

interface Props {
  code: string;
  screen: Screen;
  Screen: ComponentType;
}

/** Connects to a room with the pass that this device holds, and shows a screen of it. */
export function RoomGate({ code, screen, Screen }: Props) {
  const pass = useMemo(() => findPass(code, screen), [code, screen]);
  if (!pass && server.onDevice) return <Ended text={t("room.not_here")} />;
  if (!pass) return screen === "play" ? <Join code={code} /> : <LostRoom />;
  return (
    <Connected pass={pass}>
      <InTheRightHands Screen={Screen} />
    </Connected>
  );
}

function Connected({ pass, children }: { pass: SavedPass; children: ComponentChildren }) {
  const [{ view: sent, online, ended }, setLink] = useState<Link>({ view: null, online: true, ended: null });
  const view = useMemo(() => withOwnNames(sent), [sent, shown.language]);
  const language = view?.you?.supports.language;
  useGiven("language", language);
  useGiven("token", pass.signedIn ? pupil.get().token : language && pass.token);
  useGiven("notation", view?.notation);
  const connection = useMemo(() => new Connection(pass, setLink), [pass]);
  useEffect(() => {
    connection.start();
    return () => connection.stop();
  }, [connection]);
  useEffect(() => {
    if (ended && isForGood(ended)) forgetPass(pass);
    if (pass.signedIn && ended?.code === "room.unknown_token") signOut();
  }, [ended, pass]);

  async function send(action: Action, how?: { quietly: boolean }): Promise<boolean> {
    // A tap on a table that is out of date may well be refused, which is nothing to complain of.
    const quietly = how?.quietly || (connection.moving && "decision" in action);
    noteAction();
    const refusal = await connection.send(action);
    if (refusal && !quietly) toast(say(refusal));
    return !refusal;
  }

  if (ended) {
    const unknown = ended.code === "room.unknown_token";
    if (pass.signedIn && !unknown) return <Ended text={t("room.over")} to="#/me" />;
    if (unknown && pass.screen !== "play") return <LostRoom />;
    return <Ended text={isForGood(ended) ? t(unknown ? "room.seat_moved" : "room.over") : say(ended)} />;
  }
  if (!view) return online ? null : <Notice text={t("net.offline")} />;
  return (
    <RoomContext.Provider value={{ view, pass, online, send }}>
      {!online && <OfflineBanner text={t("net.offline")} />}
      {children}
    </RoomContext.Provider>
  );
}

function InTheRightHands({ Screen }: { Screen: ComponentType }) {
  const { view, pass } = useRoom();
  const { unsure, claim } = useWhoseSeat(pass, view);
  const { token } = pupil.useValue();
  // A class book's pupil is asked for their pictures again, since anybody can say yes.
  const signingOut = pass.signedIn && (unsure || !token);
  useEffect(() => {
    if (!signingOut || location.hash !== `#${addressOf(pass)}`) return;
    signOut();
    redirect(registerAddress());
  }, [signingOut]);
  if (signingOut) return null;
  if (!unsure) return <Screen />;
  // The next class has another code, so the form starts empty.
  return <AreYou pass={pass} name={view.you?.name ?? ""} onYes={claim} onNo={() => go("/join")} />;
}

const Ended = ({ text, to }: { text: string; to?: string }) => (
  <Notice text={text}>
    <a class="button primary" href={to ?? "#/"}>
      {t(to ? "own.page" : "page.home")}
    </a>
  </Notice>
);
