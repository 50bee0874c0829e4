import "./setup"; // for its styles and wording, which these add to
import "./wall.css";
import "@python/games/target_number/wording/teaching.ftl";
import type { TargetView } from "../../api/types";
import type { TableProps, TeachingUi } from "../../table/game";
import { Maths } from "../../ui/Maths";
import { Target } from "./Deal";
import { DealFields } from "./DealFields";
import { deckOf } from "./decks";
import { Remarks } from "./Help";
import { progress } from "./Table";
import { StillTiles } from "./Tiles";

function Large({ table, game }: TableProps<TargetView>) {
  const { work } = game;
  return (
    <div class="target-large">
      <Target card={game.target} />
      <StillTiles game={game} tiles={work?.tiles} />
      {work ? (
        <ol class="steps">
          {[...work.steps, ...(work.asked ? [`${work.asked} = ?`] : [])].map((step, index) => (
            <li key={index}>
              <Maths text={step} />
            </li>
          ))}
        </ol>
      ) : (
        <p class="lead centred">{progress({ table, game })}</p>
      )}
      <Remarks work={work} />
    </div>
  );
}

export const teaching: TeachingUi<TargetView> = {
  Large,
  blankSetup: () => ({}),
  SetupFields: ({ options, change }) => (
    <DealFields required deck={deckOf(options)} deal={null} change={(deal) => change({ ...deal })} />
  ),
  methods: true,
  lessons: [
    {
      options: { numbers: "whole", difficulty: "easy", deal: { cards: [2, 3, 4, 4, 6], target: 7 } },
      topics: ["order_of_operations"],
      starter: { way: "class", setup: { cards: [2, 3, 5, 8, 8], target: 10 } },
      discussion: "methods",
    },
    {
      options: { numbers: "whole", difficulty: "medium", deal: { cards: [1, 3, 5, 6, 8], target: 10 } },
      topics: ["order_of_operations"],
      starter: { way: "class", setup: { cards: [1, 4, 5, 6, 10], target: 6 } },
      discussion: "methods",
    },
    {
      options: { difficulty: "medium", deal: { cards: [2, 3, 4, 7, 9], target: 5 } },
      topics: ["order_of_operations"],
      starter: { way: "teams", setup: { cards: [2, 3, 4, 5, 9], target: 10 } },
      discussion: "methods",
    },
  ],
};
