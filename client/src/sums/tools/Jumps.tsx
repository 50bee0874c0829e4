import type { Jump, JumpLine } from "../../api/types";
import { chime } from "../../device/sounds";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Maths } from "../../ui/Maths";
import { t } from "../../wording/text";

interface Props {
  line: JumpLine;
  /** For each jump that has been made, where the child says that it lands. These are never marked. */
  landings: string[];
  setLandings: (landings: string[]) => void;
}

/** Counting on or back along an empty number line. It draws the jumps, and the child works out where each lands. */
export function Jumps({ line: { start, jumps, back }, landings, setLandings }: Props) {
  const taken = landings.length;
  const [latest, next] = [jumps[taken - 1], jumps[taken]];
  const from = [start, ...landings][taken - 1]?.trim();
  const shortest = Math.min(...jumps.map(({ length }) => length));
  const alike = jumps.length > 3 && jumps.every(({ length }) => length === shortest);
  // Drawn to scale, 4 would vanish beside 3000. A longer jump is only drawn longer, with room for its label.
  const room = Math.min(3, Math.max(...jumps.map(({ size }) => size.length)) / 2);
  const width = ({ length }: Jump) => room + Math.log10(length / shortest) / 2;
  // A tablet's number pad has no slash.
  const fractions = [start, ...jumps.slice(0, taken).map(({ size }) => size)].join().includes("/");

  function step(event: Event) {
    event.preventDefault();
    chime("tap");
    setLandings(next ? [...landings, ""] : []);
  }

  function advice(): string {
    if (!latest) return t(back ? "sum.line.start_back" : "sum.line.start", { start });
    const [known, unknown] = back
      ? ["sum.line.landing_back", "sum.line.less"]
      : ["sum.line.landing", "sum.line.more"];
    const asked = t(from ? known : unknown, { start: from ?? "", size: latest.size });
    return next ? asked : t("sum.line.last", { asked });
  }

  return (
    <form class="tool" onSubmit={step}>
      <p role="status">
        <Maths text={advice()} />
      </p>
      <div class={classes("number-line jumps", { "counting-back": back })} aria-hidden="true">
        <b class="stop first-stop">
          <Maths text={start} />
        </b>
        {jumps.map((jump, at) => (
          <div key={at} class={classes("jump", { made: at < taken })} style={{ flexGrow: 10 * width(jump) }}>
            {(alike ? jump === latest : at < taken) && (
              <span class={classes("jump-size", { raised: jumps.length > 4 && !alike && at % 2 })}>
                <Maths text={`${back ? "−" : "+"}${jump.size}`} />
              </span>
            )}
            {jump === latest && at > 0 && from && (
              <b class="stop lowered">
                <Maths text={from} />
              </b>
            )}
            {jump === latest && <b class="landing">{t("sum.line.unknown")}</b>}
          </div>
        ))}
      </div>
      <div class="row centred">
        {latest && next && (
          <input
            type="text"
            class="landing-note"
            inputMode={fractions ? "text" : "decimal"}
            maxLength={10}
            autocomplete="off"
            aria-label={t("sum.line.note")}
            placeholder={t("sum.line.note")}
            value={landings[taken - 1]}
            onInput={(event) => setLandings([...landings.slice(0, -1), event.currentTarget.value])}
          />
        )}
        <Button icon={next ? undefined : "undo"}>
          <Maths text={next ? t("sum.line.jump", { size: next.size }) : t("sum.again")} />
        </Button>
      </div>
    </form>
  );
}
