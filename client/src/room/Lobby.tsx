import { useAnnounced } from "../device/voice";
import { coverOf } from "../games/registry";
import { useRoom } from "../table/context";
import { Token } from "../table/seats";
import { CharacterPicker } from "../ui/CharacterPicker";
import { t } from "../wording/text";
import { Damaged } from "./Damaged";
import { PracticeLink } from "./PracticeLink";

/** What a pupil sees while they have no table. */
export function Lobby() {
  const { view, send } = useRoom();
  const ui = coverOf(view.plan.game);
  const state = view.you?.removed ? "removed" : view.status;
  const text = t(`lobby.${state}`);
  const aim = ui.tagline?.(view.plan.options) ?? t(`${ui.prefix}.tagline`);
  const [damaged] = view.damaged;
  useAnnounced(damaged === undefined ? text : null);
  if (damaged !== undefined) return <Damaged table={damaged} />;
  return (
    <div class="paper stack centred lobby">
      <ui.Art />
      <h2>{t("lobby.hello", { name: view.you?.name ?? "" })}</h2>
      <p class="lead">{text}</p>
      {state !== "playing" && <PracticeLink />}
      {state === "lobby" && (
        <>
          <p>{t("lobby.game", { game: t(`${ui.prefix}.name`), aim })}</p>
          <CharacterPicker
            chosen={view.you?.character ?? null}
            onChoose={(character) => send({ type: "character", character })}
          />
          <WhoIsHere />
        </>
      )}
    </div>
  );
}

export function WhoIsHere() {
  const { lobby: names, lobby_players, lobby_characters } = useRoom().view;
  return (
    <>
      <h3>{t("lobby.here", { count: names.length })}</h3>
      <ul class="name-cloud">
        {names.map((name, index) => (
          <li key={name} class="name-tag">
            <Token name={name} player={lobby_players[index] ?? 1} character={lobby_characters[index]} />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
