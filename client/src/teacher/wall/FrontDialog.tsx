import { useState } from "preact/hooks";
import { useAttempt, useGames } from "../../api/hooks";
import { act } from "../../api/http";
import type { FrontView, Options } from "../../api/types";
import { uiOf } from "../../games/registry";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Chips, Problem, Switch } from "../../ui/fields";
import { t } from "../../wording/text";

type Way = FrontView["way"];

/** Starts a game at the front, from its beginning or from a position. */
export function FrontDialog({ way: last = "class", onClose }: { way?: Way; onClose: () => void }) {
  const { view, pass } = useRoom();
  const { game, options } = view.plan;
  const { teaching } = uiOf(game);
  const ways = useGames()?.find(({ name }) => name === game)?.front_ways ?? [];
  const [way, setWay] = useState(last);
  const [setup, setSetup] = useState<Options | null>(null);
  const { attempt, problem } = useAttempt();
  const [tried, setTried] = useState(setup);
  const start = attempt(async () => {
    setTried(setup);
    await act(pass, { type: "front", way, setup: way === "die" ? null : setup });
    onClose();
  });
  return (
    <Dialog wide title={t("front.title")} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <Chips
          label={t("front.way")}
          value={way}
          choices={ways.map((each) => [each, t(`front.way.${each}`)])}
          tip={t(`front.way.${way}.tip`)}
          onChange={setWay}
        />
        {teaching && way !== "die" && (
          <>
            <Switch
              label={t("front.set_up")}
              value={Boolean(setup)}
              onChange={(on) => setSetup(on ? teaching.blankSetup(options) : null)}
            />
            {setup && <teaching.SetupFields options={options} setup={setup} change={setSetup} />}
          </>
        )}
        <Problem text={setup === tried ? problem : ""} />
        <Button kind="primary" icon="play">
          {t("front.start")}
        </Button>
      </form>
    </Dialog>
  );
}

export function FrontButton() {
  const [open, setOpen] = useState(false);
  if (!uiOf(useRoom().view.plan.game).teaching) return null;
  return (
    <>
      <Button icon="screen" onClick={() => setOpen(true)}>
        {t("front.title")}
      </Button>
      {open && <FrontDialog onClose={() => setOpen(false)} />}
    </>
  );
}
