import assert from "node:assert/strict";
import { test } from "node:test";
import { addWording } from "../src/wording/catalogue";
import { shown } from "../src/wording/language";
import { grouped, spoken } from "../src/wording/maths";
import { initialOf, withOwnNames } from "../src/wording/names";
import { plainDigits, written } from "../src/wording/notation";
import { t } from "../src/wording/text";

const USUAL = shown.notation;
const POLISH = { point: ",", thousands: "\u202f", times: "·", divide: ":" };

function inLanguage(code: string, entries: string[], notation = USUAL) {
  addWording({ code, direction: code === "ar" ? "rtl" : "ltr" }, entries.join("\n"));
  Object.assign(shown, { language: code, rightToLeft: code === "ar", notation });
}

test("maths is changed to the notation, and addresses and names are not", () => {
  inLanguage(
    "pl",
    ["a = 0.25 × { $terms } { $name } { $at }", "sign-times = razy", "sign-divide = przez"],
    POLISH,
  );
  assert.equal(t("a", { terms: "1.5, 2.25", name: "4.2", at: "10.0.0.1" }), "0,25 · 1,5; 2,25 4.2 10.0.0.1");
  assert.equal(grouped(written("12345.67891 ÷ 2.")), "12\u202f345,67891 : 2.");
  assert.equal(spoken("Uwaga: 2 · 3 : 6").replace(/ +/g, " "), "Uwaga: 2 razy 3 przez 6");
});

test("a name inside a sentence can take another case", () => {
  inLanguage("pl", ["in = w rzędzie { $place-of }", "tens = dziesiątki", "  .of = dziesiątek"]);
  assert.equal(t("in", { place: { code: "tens", values: {} } }), "w rzędzie dziesiątek");
});

test("working is one run from left to right, however it was put together", () => {
  inLanguage("ar", [
    "a = إذن { $terms } = { $result }.",
    "b = مثل (9 − 3) × 2 أو 7 1/2، ثم 24!",
    "c = عدد { $count }",
    "d = 1. افتح",
  ]);
  const marked = (text: string) =>
    text
      .replace(/\u2066/g, "<")
      .replace(/\u2068/g, "[")
      .replace(/\u2069/g, "]");
  assert.equal(marked(t("a", { terms: "9 − 3", result: 6 })), "إذن <[9 − 3] = [6]]\u00a0.");
  assert.equal(marked(t("b")), "مثل <(9 − 3) × 2] أو <7 1/2]، ثم 24!");
  assert.equal(marked(t("c", { count: 1234 })), "عدد [1234]");
  assert.equal(t("d"), "1. افتح");
});

test("words that are made only of values still run from right to left inside others", () => {
  inLanguage("ar", ["take = خذ { $these }", "counted = { $count } { $unit }"]);
  const these = { code: "counted", values: { count: 10, unit: "عشرات" } };
  const wanted = "خذ \u2068\u2067\u206810\u2069 \u2068عشرات\u2069\u2069\u2069";
  assert.equal(t("take", { these }), wanted);
  assert.equal(t("take", { these: t(these.code, these.values) }), wanted);
});

test("made-up names are translated, and real ones are not", () => {
  inLanguage("es", [
    "name-made_up = { $animal } { $adjective }",
    "name-gender = { $animal ->\n *[bee] feminine\n }",
    "name-adjective-calm = { $gender ->\n [feminine] Tranquila\n *[other] Tranquilo\n }",
    "name-animal-bee = Abeja",
    "name-computer-dot = Punto",
    "name-player = Jugador { $number }",
  ]);
  const seats = ["Calm Bee 2", "Player 3", "Dot", "Ava Bee"].map((name) => ({ name, level: null }));
  const own = withOwnNames({ seats: [...seats, { name: "Dot", level: "easy" }], real_name: "Calm Bee" });
  assert.deepEqual(
    [...own.seats.map(({ name }) => name), own.real_name],
    ["Abeja Tranquila 2", "Jugador 3", "Dot", "Ava Bee", "Punto", "Calm Bee"],
  );
});

test("any keyboard's digits are read", () => {
  assert.equal(plainDigits("٠٣٩ ۴۵ １２"), "039 45 12");
});

test("a token has the letter or number that tells its name from the others", () => {
  const names = ["ava", "Player 3", "\u2068النمر\u2069 الشجاع", "أحمد"];
  assert.deepEqual(names.map(initialOf), ["A", "3", "ن", "أ"]);
});
