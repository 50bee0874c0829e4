import { useEffect, useRef } from "preact/hooks";
import type { SumView } from "../../api/types";
import { t } from "../../wording/text";
import type { Draft, Tool } from "../draft";
import { Counters } from "./Counters";
import { toolsFor } from "./choice";
import { FractionPieces } from "./FractionPieces";
import { Jumps } from "./Jumps";
import { Scale } from "./Scale";

const MARGIN_PX = 8;

/** On a phone a tool opens below the fold. Unless the child asked for it, what they must read stays in sight. */
function reveal(box: HTMLElement, asked: boolean): void {
  const top = asked ? box : box.closest(".sum")?.querySelector(".remark.picture");
  if (!top) return;
  const hidden = box.getBoundingClientRect().bottom - innerHeight + MARGIN_PX;
  scrollBy(0, Math.max(0, Math.min(hidden, top.getBoundingClientRect().top - MARGIN_PX)));
}

interface Props {
  sum: SumView;
  tool: Tool | null;
  draft: Draft;
  onChoose: (tool: Tool | null) => void;
  onChange: (changes: Partial<Draft>) => void;
}

/** A button for each tool, and the one that is open. */
export function Toolbox({ sum, tool, draft, onChoose, onChange }: Props) {
  const { chart, line, pieces, question } = sum;
  const box = useRef<HTMLDivElement>(null);
  const asked = useRef(false);
  useEffect(() => {
    if (tool && box.current) reveal(box.current, asked.current);
    asked.current = false;
  }, [tool, sum.stage === "picture"]);

  function toggle(each: Tool) {
    asked.current = true;
    onChoose(each === tool ? null : each);
  }

  return (
    <div class="toolbox" ref={box}>
      <div class="tool-choice">
        {toolsFor(sum).map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={each === tool}
            onClick={() => toggle(each)}
          >
            {t(`sum.tool.${each}`)}
          </button>
        ))}
      </div>
      {tool === "counters" && chart && (
        <Counters
          chart={chart}
          kind={question.kind}
          wholesOnly={pieces.length > 0}
          taken={draft.counterSteps}
          setTaken={(counterSteps) => onChange({ counterSteps })}
        />
      )}
      {tool === "line" && line?.kind === "jumps" && (
        <Jumps line={line} landings={draft.landings} setLandings={(landings) => onChange({ landings })} />
      )}
      {tool === "line" && line?.kind === "scale" && <Scale {...line} />}
      {tool === "pieces" && (
        <FractionPieces pieces={pieces} tapped={draft.joined} setTapped={(joined) => onChange({ joined })} />
      )}
    </div>
  );
}
