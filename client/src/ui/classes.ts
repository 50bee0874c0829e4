/** `classes("card", { chosen })` gives "card chosen" or "card". */
export const classes = (base: string, flags: Record<string, unknown>): string =>
  [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
