import type { BarsPicture, ColumnsPicture } from "../api/types";
import { classes } from "../ui/classes";
import { Maths } from "../ui/Maths";
import { say, t } from "../wording/text";
import { Whole } from "./Whole";

const MOST_DRAWN_LARGE = 10;

/** The sum laid out for a child who has slipped twice. */
export const Picture = ({ picture }: { picture: BarsPicture | ColumnsPicture }) =>
  picture.kind === "bars" ? <Bars {...picture} /> : <Columns {...picture} />;

/** Every whole is drawn, and all at one size. Many go in rows of ten, too small to show their parts well. */
function Bars({ rows, denominator }: BarsPicture) {
  const many = rows.some(({ wholes }) => wholes > MOST_DRAWN_LARGE);
  const part = (parts: number, colour: number) => (
    <Whole parts={denominator} filled={Array(parts).fill(colour)} />
  );
  return (
    <>
      <ul class={classes("bars", { many })}>
        {rows.map(({ wholes, parts }, colour) => (
          <li key={colour}>
            <b>
              <Maths text={parts ? `${wholes || ""} ${parts}/${denominator}` : String(wholes)} />
            </b>
            {Array.from({ length: wholes }, (_, index) => (
              <Whole key={index} parts={1} filled={[colour]} />
            ))}
            {parts > 0 && part(parts, colour)}
          </li>
        ))}
      </ul>
      {many && denominator > 1 && (
        <figure class="close-up">
          <figcaption>{t("sum.close_up")}</figcaption>
          {rows.map(
            ({ parts }, colour) =>
              parts > 0 && (
                <div key={colour}>
                  <Maths text={`${parts}/${denominator}`} />
                  {part(parts, colour)}
                </div>
              ),
          )}
        </figure>
      )}
    </>
  );
}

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
