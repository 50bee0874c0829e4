import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { reasonFor } from "../api/http";
import type { BookView, ChangeRequest } from "../api/types";
import type { HeldBook } from "../device/books";
import { toast } from "../ui/toast";
import { say } from "../wording/text";

export interface Book {
  view: BookView;
  held: HeldBook;
  /** Take in what has been changed in another tab, or on another device. */
  refresh(): void;
  /** A refusal is thrown, for the form to show. */
  change(change: Change): Promise<void>;
}

type Change = Partial<ChangeRequest["change"]>;

export const BookContext = createContext<Book | null>(null);

export const useBook = (): Book => useContext(BookContext) as Book;

/** For a change with no form to show its refusal in. Resolves to whether it was made. */
export function useChange(): (change: Change) => Promise<boolean> {
  const book = useBook();
  return (change) =>
    book.change(change).then(
      () => true,
      (error) => {
        toast(say(reasonFor(error)));
        return false;
      },
    );
}
