/** How a school writes maths. */
export interface Notation {
  point: string;
  thousands: string;
  times: string;
  divide: string;
}

/** As in each language's language.json. */
export interface Language {
  code: string;
  name: string;
  direction: "ltr" | "rtl";
  notation: Notation;
}

export const ENGLISH = "en";

/** What the page is written in just now. The notation is another language's if the teacher keeps the class's. */
export const shown = {
  language: ENGLISH,
  rightToLeft: false,
  notationOf: ENGLISH,
  notation: { point: ".", thousands: ",", times: "×", divide: "÷" } as Notation,
};
