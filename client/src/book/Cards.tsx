// The pupils' cards and the teacher's key, to print.
import { useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { inThrees } from "../api/http";
import type { PrintedCards } from "../api/types";
import { inBook } from "../device/books";
import { go, redirect } from "../device/router";
import { Button } from "../ui/Button";
import { Portrait } from "../ui/Portrait";
import { PrintedPage } from "../ui/PrintedPage";
import { byName, t } from "../wording/text";
import { useBook } from "./context";
import { PasswordInOrder } from "./PasswordInOrder";

function usePrinted(address = 0): PrintedCards | null {
  const { held } = useBook();
  return useFetched(() => inBook<PrintedCards>(held, `/cards?address=${address}`), address);
}

export function Cards({ only }: { only: number }) {
  const { view } = useBook();
  const [address, setAddress] = useState(0);
  const printed = usePrinted(address);
  const code = inThrees(view.code).replaceAll(" ", "\u00a0");
  const count = printed?.addresses.length ?? 1;
  const notes = (
    <>
      <p class={count ? "book-invitation" : "problem"}>{t(count ? "cards.about" : "invite.unreachable")}</p>
      {count > 1 && (
        <Button onClick={() => setAddress((address + 1) % count)}>{t("cards.other_address")}</Button>
      )}
    </>
  );
  return (
    <PrintedPage title={t("cards.title")} notes={notes} onBack={() => go(`/book/${view.id}/pupils`)}>
      <ul class="paper printed-sheet book-cards">
        {byName(view.pupils.filter(({ id }) => !only || id === only)).map(
          ({ id, name, portrait, password }) => {
            const link = printed?.cards.find(({ pupil }) => pupil === id)?.link;
            return (
              link && (
                <li key={id}>
                  <h2>
                    <Portrait number={portrait} />
                    <bdi>{name}</bdi>
                  </h2>
                  <img src={link.qr} alt={t("cards.qr", { name })} />
                  <PasswordInOrder password={password} />
                  <p>{t("cards.or_type", { address: link.short, code })}</p>
                </li>
              )
            );
          },
        )}
      </ul>
    </PrintedPage>
  );
}

export function KeySheet() {
  const { view, held } = useBook();
  const link = usePrinted()?.key;
  // Back from the lesson must not put the key on the projector.
  const onward = () => redirect(`/book/${view.id}/${view.lessons ? "lesson" : "pupils"}`);
  const notes = (
    <>
      <Button icon="next" onClick={onward}>
        {t("key.kept")}
      </Button>
      <p class="tip">{t("report.private")}</p>
    </>
  );
  return (
    <PrintedPage title={t("book.key")} notes={notes} onBack={onward}>
      <section class="paper printed-sheet stack book-key">
        <h2>{t("key.of", { name: view.name })}</h2>
        <p>{t("key.why")}</p>
        <b dir="ltr">{inThrees(held.key)}</b>
        {link && <img src={link.qr} alt={t("key.qr")} />}
        {link && <p>{t("key.how", { address: link.short })}</p>}
        <p>{t("book.kept_for")}</p>
      </section>
    </PrintedPage>
  );
}
