import { useEffect, useRef, useState } from "preact/hooks";
import { act } from "../api/http";
import { amendPass } from "../device/passes";
import { signOut } from "../device/pupil";
import { redirect, useBackAsks } from "../device/router";
import { useReadAloudSupport } from "../device/voice";
import { coverOf, uiOf } from "../games/registry";
import { HowTo } from "../panels/HowTo";
import { SettingsForm } from "../panels/SettingsForm";
import { useRoom } from "../table/context";
import { roundOf } from "../table/seats";
import { Button } from "../ui/Button";
import { CharacterPicker } from "../ui/CharacterPicker";
import { Confirm, Dialog } from "../ui/Dialog";
import { Loaded, useParts } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { t } from "../wording/text";
import { disown, TeachersWayBack } from "./AreYou";
import { Corners, partsToPlay, Question } from "./fetched";
import { Lobby } from "./Lobby";
import { Seat } from "./Seat";

/** The page of a child at home, or of a pupil in a class. */
export function PlayerScreen() {
  const { view, pass, send } = useRoom();
  const [open, setOpen] = useState<"leave" | "help" | "settings" | null>(null);
  const close = () => setOpen(null);
  const game = coverOf(view.plan.game);
  const { table } = view;
  const atHome = view.kind === "home";
  // Fetched in the lobby, so that they are here before the first deal.
  const parts = partsToPlay(game, atHome);
  const ready = useParts(parts) === "ready";
  useReadAloudSupport(Boolean(view.you?.supports.read_aloud));
  usePauseWhileAway(atHome, open !== null);
  const asksFirst = !atHome || view.status !== "finished";
  useBackAsks(asksFirst, () => setOpen("leave"));

  function leave() {
    if (pass.signedIn) signOut();
    else amendPass(pass, { rejoin: false });
    redirect("/");
  }
  function giveUpSeat() {
    if (pass.signedIn) return signOut();
    disown(pass);
    redirect("/join");
  }

  const tools = (
    <>
      <Button kind="quiet" icon="help" label={t("how.title")} onClick={() => setOpen("help")} />
      <Button kind="quiet" icon="settings" label={t("settings.title")} onClick={() => setOpen("settings")} />
    </>
  );
  return (
    <Page
      kind="table"
      title={t(`${game.prefix}.name`)}
      subtitle={view.plan.options.daily ? t("daily.title") : table && !table.over && roundOf(table)}
      onBack={asksFirst ? () => setOpen("leave") : leave}
      backLabel={t("leave.button")}
      tools={tools}
    >
      <TeachersWayBack code={view.code} />
      {atHome && ready && <Corners />}
      {view.question && <Question question={view.question} />}
      {/* Hidden and not taken away, so that half-made choices are still there afterwards. */}
      <div class="contents" hidden={Boolean(view.question)}>
        {table ? <Loaded parts={parts}>{() => <Seat key={view.match} table={table} />}</Loaded> : <Lobby />}
      </div>
      {open === "leave" && (
        <Confirm
          title={t("leave.title")}
          text={t(atHome ? "leave.home" : pass.signedIn ? "sign_in.leaving" : "leave.class")}
          yes={t("leave.button")}
          onYes={leave}
          onClose={close}
        >
          {!atHome && (
            <Button kind="quiet" onClick={giveUpSeat}>
              {t("leave.not_me", { name: view.you?.name ?? "" })}
            </Button>
          )}
        </Confirm>
      )}
      {open === "help" && (
        <Dialog wide title={t("how.title")} onClose={close}>
          <Loaded parts={parts}>{() => <HowTo game={game} />}</Loaded>
        </Dialog>
      )}
      {open === "settings" && (
        <Dialog title={t("settings.title")} onClose={close}>
          {!atHome && (
            <CharacterPicker
              chosen={view.you?.character ?? null}
              onChoose={(character) => send({ type: "character", character })}
            />
          )}
          <Loaded parts={parts}>{() => <SettingsForm games={[uiOf(game.name)]} />}</Loaded>
        </Dialog>
      )}
    </Page>
  );
}

/** At home, computers and clocks wait while the child reads the rules, or goes off to the menu. */
function usePauseWhileAway(atHome: boolean, away: boolean): void {
  const room = useRoom();
  const latest = useRef(room);
  latest.current = room;
  const opened = useRef(false);
  useEffect(() => {
    const { view, send } = latest.current;
    if (atHome && view.status === "playing" && (view.paused || away || opened.current)) {
      send({ type: "pause", paused: away });
    }
    opened.current = away;
  }, [atHome, away]);
  useEffect(
    () => () => {
      const { view, pass } = latest.current;
      if (view.kind !== "home" || view.status !== "playing" || view.paused) return;
      act(pass, { type: "pause", paused: true }).catch(() => {});
    },
    [],
  );
}
