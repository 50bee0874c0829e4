import { stored } from "../../device/store";

// Kept under the same key as the device's other settings.
export const display = stored("settings", {
  headings: "auto" as "auto" | "words" | "numbers" | "none",
  digitValues: true,
  markPassed: true,
  largeDie: true,
});
