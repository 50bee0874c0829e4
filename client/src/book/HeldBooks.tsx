import "./held.css";
import "@python/wording/en/home.ftl";
import { useLoaded } from "../api/hooks";
import type { BookExpiry } from "../api/types";
import { forgetBook, type HeldBook, held, inBook } from "../device/books";
import { Icon } from "../ui/Icon";
import { dated, t } from "../wording/text";

const WARNING_DAYS = 60;

export function HeldBooks() {
  const { books } = held.useValue();
  return (
    <div class="paper stack">
      {books.map(({ id, name }) => (
        <a key={id} class="button primary" href={`#/book/${id}`}>
          <Icon name="people" />
          <bdi>{name}</bdi>
        </a>
      ))}
      <div class="row spread">
        {!books.length && <p class="book-invitation">{t("book.invitation")}</p>}
        <a class="button" href="#/books">
          {t(books.length ? "book.another" : "book.title")}
        </a>
      </div>
    </div>
  );
}

/** There is no address to write to, so the warning is on every device that holds the key. */
export const ExpiryWarnings = () => (
  <>
    {held.useValue().books.map((book) => (
      <Warning key={book.id} book={book} />
    ))}
  </>
);

function Warning({ book }: { book: HeldBook }) {
  const { value } = useLoaded(
    () => inBook<BookExpiry>(book, "/expiry"),
    () => forgetBook(book),
  );
  if (!value || value.days_left > WARNING_DAYS) return null;
  return (
    <div class="paper row spread" role="alert">
      <p class="book-invitation">{t("book.going", { name: value.name, date: dated(value.kept_until) })}</p>
      <a class="button primary" href={`#/book/${book.id}`}>
        {t("book.keep")}
      </a>
    </div>
  );
}
