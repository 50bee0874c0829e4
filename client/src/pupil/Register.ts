import { call } from "../api/http";
import type { ClassRegister } from "../api/types";
import { rememberClass } from "../device/pupil";

export const CLASS_CODE_LENGTH = 12;

export async function openRegister(code: string): Promise<ClassRegister> {
  const register = await call<ClassRegister>("pupil/register", { body: { code } });
  rememberClass(code, register.name);
  return register;
}
