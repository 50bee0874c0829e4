// The names that the games make up are stored in English, and each device shows them in its own language.
import { has } from "./catalogue";
import { ENGLISH, shown } from "./language";
import { withoutMarks } from "./notation";
import { t } from "./text";

const MADE_UP = /^([A-Z][a-z]+)(?: ([A-Z][a-z]+))?(?: (\d+))?$/;
const NAME_FIELDS = ["name", "names", "lobby", "player", "given_to"];
const OPPONENTS = { easy: "pixel", medium: "bolt", hard: "gizmo", expert: "sprocket" };

/** What a teacher who plays is stored as. */
export const TEACHER = "Teacher";

const computer = (word: string) => `name.computer.${word}`;

export const opponentName = (level: keyof typeof OPPONENTS): string => t(computer(OPPONENTS[level]));

function ownName(name: string, mayBeComputer: boolean): string {
  const [, first = "", animal, number] = MADE_UP.exec(name)?.map((word) => word?.toLowerCase()) ?? [];
  // A number tells two of the same name apart.
  const numbered = (own: string) => (number ? `${own} ${number}` : own);
  if (animal) {
    const [adjective, noun] = [`name.adjective.${first}`, `name.animal.${animal}`];
    if (!has(adjective) || !has(noun)) return name;
    const gender = t("name.gender", { animal });
    return numbered(t("name.made_up", { adjective: t(adjective, { gender }), animal: t(noun) }));
  }
  if (number && (first === "player" || first === "team")) return t(`name.${first}`, { number });
  if (first === "class" || first === "teacher") return numbered(t(`name.${first}`));
  return mayBeComputer && has(computer(first)) ? numbered(t(computer(first))) : name;
}

function renamed(value: unknown, field: string, mayBeComputer: boolean): unknown {
  if (typeof value === "string") return NAME_FIELDS.includes(field) ? ownName(value, mayBeComputer) : value;
  if (Array.isArray(value)) return value.map((each) => renamed(each, field, mayBeComputer));
  if (!value || typeof value !== "object") return value;
  // A child may really be called Dot.
  const computers = field === "values" || Boolean((value as { level?: unknown }).level);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, renamed(each, key, computers)]));
}

/** A reply about a room, with its made-up names in the language on show. */
export const withOwnNames = <Reply>(reply: Reply): Reply =>
  shown.language === ENGLISH ? reply : (renamed(reply, "", false) as Reply);

/** Player 3 is known by its number, and an Arabic name by the letter after its "the". */
export function initialOf(name: string): string | undefined {
  const plain = withoutMarks(name);
  return /^\D+ (\d+)$/.exec(plain)?.[1] ?? Array.from(plain.replace(/^ال(?=.)/, ""))[0]?.toUpperCase();
}
