// Numbers in words, by the rules in a language's numbers.ftl. wording/number_words.py follows them too.
import "@python/wording/en/numbers.ftl";
import { has } from "./catalogue";
import { withoutMarks } from "./notation";
import { t } from "./text";

const rule = (base: number) => `words.${base}`;

function spelt(number: number, counting: number | "decimal" = 0, first = "yes"): string {
  const powers = Array.from(String(number), (_, place) => 10 ** place);
  const bases = [...powers.map((power) => number - (number % power)), ...[...powers].reverse()];
  const base = bases.find((each) => has(rule(each))) ?? number;
  const counted = powers.indexOf(base) > 0;
  const [count, rest] = counted ? [Math.floor(number / base), number % base] : [1, number - base];
  return t(rule(base), {
    count,
    many: counted ? spelt(count, base, first) : "",
    left: rest && String(rest).length,
    rest: rest ? spelt(rest, counting, "no") : "",
    counting,
    first,
  });
}

const inTurn = (words: string[]) => words.reduce((some, next) => t("words.in_turn", { some, next }));

function decimalInWords(whole: string, decimals: string): string {
  const [wholes, count] = [Number(whole), Number(decimals)];
  const digits = Array.from(decimals, (digit) => spelt(Number(digit)));
  const part = spelt(count, "decimal");
  return t("words.decimal", {
    whole: spelt(wholes, "decimal"),
    wholes,
    part,
    count,
    places: decimals.length,
    digits: inTurn(digits),
    padded: inTurn([...digits.slice(0, decimals.length - String(count).length), part]),
  });
}

/** "twelve point three four", from 12.34 as the server writes it. */
export function inWords(number: string): string {
  const [whole = "", decimals] = number.split(".");
  // Marks of direction would part the letters of a word that is built from pieces.
  return withoutMarks(decimals ? decimalInWords(whole, decimals) : spelt(Number(whole)));
}
