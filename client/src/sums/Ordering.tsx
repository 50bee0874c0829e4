import type { OrderQuestion, SumView, TableView } from "../api/types";
import { nameOf } from "../table/seats";
import { Button } from "../ui/Button";
import { Maths } from "../ui/Maths";
import { t } from "../wording/text";

interface Props {
  table: TableView | undefined;
  question: OrderQuestion;
  sum: SumView;
  tapped: number[];
  setTapped: (order: number[]) => void;
  onAnswer: (order: number[]) => void;
}

/** Numbers are tapped into line one by one, and tapped again to take them out. */
export function Ordering({ table, question: { entries, first }, sum, tapped, setTapped, onAnswer }: Props) {
  const order = sum.order ?? tapped;
  const left = entries.map((_, at) => at).filter((at) => !order.includes(at));

  function entry(at: number, onClick: () => void, next = false) {
    const { number, seat } = entries[at] as OrderQuestion["entries"][number];
    return (
      <button
        type="button"
        class="button number"
        key={at}
        onClick={onClick}
        disabled={!!sum.order}
        data-next={next || undefined}
      >
        <Maths text={number} />
        {table && seat !== null && <small>{nameOf(table, seat)}</small>}
      </button>
    );
  }

  return (
    <div class="ordering">
      <ol aria-label={t("sum.your_order")}>
        {entries.map((_, place) => {
          const at = order[place];
          const end = place === 0 ? first : place === entries.length - 1 ? OPPOSITE[first] : null;
          return (
            <li key={place}>
              {at === undefined ? (
                <span class="blank" />
              ) : (
                entry(at, () => setTapped(tapped.filter((other) => other !== at)))
              )}
              <small>{end && t(`sum.${end}`)}</small>
            </li>
          );
        })}
      </ol>
      {!sum.order && (
        <div class="row centred">
          {left.map((at) => entry(at, () => setTapped([...tapped, at]), true))}
          {!left.length && (
            <Button kind="primary" icon="tick" next onClick={() => onAnswer(tapped)}>
              {t("sum.check")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

const OPPOSITE = { largest: "smallest", smallest: "largest" } as const;
