// The class book's pages, as one part.
import "../book/held.css";
import "../teacher/teacher.css";
import "@python/wording/en/book.ftl";
import "@python/wording/en/home.ftl";
import "@python/wording/en/teacher.ftl";
import "@python/wording/en/wall.ftl";

export { BookPage } from "../book/BookPage";
export { NewBook } from "../book/NewBook";
