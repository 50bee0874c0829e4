// A typed or pasted list of names, shown back as the server reads it.
import "@python/wording/en/setup.ftl";
import { useEffect, useRef, useState } from "preact/hooks";
import { call, Refusal } from "../api/http";
import type { ClassList } from "../api/types";
import { Problem } from "../ui/fields";
import { list, type Message, say, t } from "../wording/text";
import "./name-list.css";

const TYPING_PAUSE = 150;
const RETRY = 2000;
const LONGEST_SENT = 8000;

export interface Reading extends ClassList {
  /** What was read. While somebody types, it is a moment behind. */
  text: string;
  refusal?: Message;
}

const NOTHING: Reading = { text: "", names: [] };

export function useReading(text: string, printed = false): Reading {
  const [reading, setReading] = useState(NOTHING);
  useEffect(() => {
    if (!text.trim()) return setReading(NOTHING);
    let wanted = true;
    let timer = setTimeout(read, TYPING_PAUSE);
    async function read() {
      try {
        const reply = await call<ClassList>("class-lists", { body: { text, printed } });
        if (wanted) setReading({ ...reply, text });
      } catch (error) {
        if (!wanted) return;
        const refused = error instanceof Refusal && [400, 413].includes(error.status);
        setReading(refused ? { text, names: [], refusal: error.reason } : NOTHING);
        if (!refused) timer = setTimeout(read, RETRY);
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, printed]);
  return reading;
}

/** Without the rest of a register, such as birthdays and passwords. */
export const namesOnly = (text: string, reading: Reading): string =>
  reading.text === text ? reading.names.join("\n") : "";

/** Without waiting for the pause in typing, for a child who taps Play at once. */
export async function readNames(text: string, reading: Reading): Promise<string[]> {
  if (!text.trim()) return [];
  return reading.text === text
    ? reading.names
    : (await call<ClassList>("class-lists", { body: { text } })).names;
}

/** A wide register is more than other requests take. */
export const toSend = (text: string, reading: Reading): string =>
  (text.length > LONGEST_SENT && namesOnly(text, reading)) || text;

export function NameList({ reading, most }: { reading: Reading; most: number }) {
  const { names, unprintable, refusal } = reading;
  const count = names.length;
  const box = useRef<HTMLDivElement>(null);
  const before = useRef(count);
  useEffect(() => {
    // Several at once were pasted. On a phone they would be out of sight, under Play.
    const pasted = Math.abs(count - before.current) > 1 && document.activeElement?.matches("textarea");
    if (pasted) box.current?.scrollIntoView({ block: "nearest" });
    before.current = count;
  }, [count]);
  if (!count) return <Problem text={refusal ? say(refusal) : ""} />;
  return (
    <div class="name-list" ref={box}>
      <p role="status">{t("setup.list.count", { count })}</p>
      <Problem text={count > most ? t("setup.list.too_many", { most }) : ""} />
      <ol>
        {names.map((name, seat) => (
          <li key={name || seat} dir="auto">
            {name || <i>{t("paper.blank")}</i>}
          </li>
        ))}
      </ol>
      {unprintable?.length ? (
        <p class="unprintable" role="status">
          {t("paper.unprintable", { names: list(unprintable, count), count: unprintable.length })}
        </p>
      ) : null}
    </div>
  );
}
