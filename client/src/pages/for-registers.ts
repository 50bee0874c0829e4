// Coming in by a class book, as one part.
export { Names } from "../pupil/Names";
export { ScannedCard } from "../pupil/Password";
