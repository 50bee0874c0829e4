import type { FrontView, RoomView, WallView } from "../../api/types";
import { uiOf } from "../../games/registry";
import { Question } from "../../panels/Question";
import { headlineOf } from "../../room/FinalResults";
import { useRoom } from "../../table/context";
import { OnWall } from "../../table/OnWall";
import { Total } from "../../table/RoundResults";
import { NameTag, roundOf } from "../../table/seats";
import { Maths } from "../../ui/Maths";
import { say, t } from "../../wording/text";
import { ShownMethods } from "./Methods";
import "./wall.css";

/** What changes when the wall has to be laid out afresh. */
export const sceneOf = ({ wall, question }: RoomView): string =>
  [
    wall?.front?.way,
    wall?.front?.table.game.phase === "results",
    wall?.table,
    wall?.methods.map(({ id }) => id),
    question?.stage,
  ].join();

/** What the teacher has put up. Their own screen can play it, and the projector only shows it. */
export function Wall({ wall }: { wall: WallView }) {
  const { view } = useRoom();
  if (view.question) return <Question question={view.question} />;
  if (wall.front) return <Front front={wall.front} />;
  if (wall.methods.length) return <ShownMethods methods={wall.methods} />;
  const table = view.tables.find(({ number }) => number === wall.table);
  const Large = uiOf(view.plan.game).teaching?.Large;
  if (!table || !Large) return null;
  return (
    <div class="on-wall">
      <h2 class="centred">
        {!view.plan.whole_class && `${t("teach.table", { number: table.number + 1 })} · `}
        {roundOf(table)}
      </h2>
      <OnWall table={table}>
        <Large table={table} game={table.game} />
      </OnWall>
    </div>
  );
}

function Front({ front: { table, choices, revealed } }: { front: FrontView }) {
  const { view } = useRoom();
  const ui = uiOf(view.plan.game);
  const playing = view.role === "host";
  const Play = playing ? ui.Table : ui.teaching?.Large;
  const Screen = table.game.phase === "results" ? ui.Results : Play;
  const props = { table, game: table.game };
  return (
    <div class="on-wall">
      <OnWall table={table} choices={playing ? choices : []}>
        {table.over && table.standings ? (
          <div class="paper stack centred">
            <h2>{headlineOf(table, table.standings, false)}</h2>
            {table.seats.map((_, seat) => (
              <p key={seat} class="row lead">
                <NameTag table={table} seat={seat} />
                <Total table={table} seat={seat} />
              </p>
            ))}
          </div>
        ) : (
          Screen && <Screen key={table.game.round} {...props} />
        )}
        {ui.Commentary && <ui.Commentary key={table.decision.split(".")[0]} {...props} />}
      </OnWall>
      <ol class="revealed" aria-live="polite">
        {revealed.map((text, index) => (
          <li key={index} class="paper">
            <Maths text={say(text)} />
          </li>
        ))}
      </ol>
    </div>
  );
}
