// The class books whose keys this device holds, latest first.
import { call, type Request } from "../api/http";
import type { ClassKey } from "../api/types";
import { stored } from "./store";

export interface HeldBook extends ClassKey {
  name: string;
}

export const held = stored("books", { books: [] as HeldBook[] });

export const heldBook = (id: string | null | undefined): HeldBook | undefined =>
  held.get().books.find((book) => book.id === id);

export const latestKey = (book: HeldBook): HeldBook => heldBook(book.id) ?? book;

/** Only that key, as another tab may have put a new one in its place. */
export const forgetBook = ({ key }: ClassKey): void =>
  held.set({ books: held.get().books.filter((book) => book.key !== key) });

export const keepBook = (book: HeldBook): void =>
  held.set({ books: [book, ...held.get().books.filter(({ id }) => id !== book.id)] });

export const inBook = <T>({ id, key }: ClassKey, path: string, options: Request = {}): Promise<T> =>
  call(`classes/${id}${path}`, { ...options, token: key });

/** Where a teacher goes from a lesson: to its book, if this device can open that. */
export const afterLesson = ({ book }: { book: string | null }): string =>
  heldBook(book) ? `/book/${book}` : "/";
