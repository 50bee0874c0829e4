import type { BarsPicture, ColumnsPicture } from "../api/types";
import { classes } from "../ui/classes";
import { Maths } from "../ui/Maths";
import { say, t } from "../wording/text";
import { Whole } from "./Whole";

const MOST_DRAWN = 10;

/** The sum laid out for a child who has slipped twice. */
export const Picture = ({ picture }: { picture: BarsPicture | ColumnsPicture }) =>
  picture.kind === "bars" ? <Bars {...picture} /> : <Columns {...picture} />;

const Bars = ({ rows, denominator }: BarsPicture) => (
  <ul class="bars">
    {rows.map(({ wholes, parts }, colour) => (
      <li key={colour}>
        <b>
          <Maths text={parts ? `${wholes || ""} ${parts}/${denominator}` : String(wholes)} />
        </b>
        {wholes <= MOST_DRAWN &&
          Array.from({ length: wholes }, (_, index) => <Whole key={index} parts={1} filled={[colour]} />)}
        {parts > 0 && <Whole parts={denominator} filled={Array(parts).fill(colour)} />}
      </li>
    ))}
  </ul>
);

function Columns({ places, headings, rows, highlight }: ColumnsPicture) {
  const column = (at: number) => classes("", { marked: at === highlight, point: places[at] === -1 });
  return (
    <table class="columns" aria-label={t("sum.chart")}>
      <thead>
        <tr>
          {headings.map((heading, at) => (
            <th key={heading.code} scope="col" class={column(at)}>
              {say(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((digits, row) => (
          <tr key={row}>
            {digits.map((digit, at) => (
              <td key={at} class={column(at)}>
                {digit}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
