import { PasswordPicture } from "../ui/PasswordPicture";

/** Numbered, since the child may not read in the same direction as the teacher. */
export const PasswordInOrder = ({ password }: { password: number[] }) => (
  <ol class="row book-password">
    {password.map((number, at) => (
      <li key={number}>
        <PasswordPicture number={number} />
        <small>{at + 1}</small>
      </li>
    ))}
  </ol>
);
