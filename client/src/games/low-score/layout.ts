import { stored } from "../../device/store";

const AS_DEALT = [0, 1, 2, 3];
const MOST_KEPT = 12;

// Positions only, which say nothing of the cards.
const kept = stored("layouts", { recent: [] as { look: string; order: number[] }[] });

/** The order that a player has given their cards in one first look, kept through a reload. */
export function useLayout(look: string) {
  const order = kept.useValue().recent.find((each) => each.look === look)?.order ?? AS_DEALT;
  function setOrder(order: number[]) {
    const others = kept.get().recent.filter((each) => each.look !== look);
    kept.set({ recent: [{ look, order }, ...others].slice(0, MOST_KEPT) });
  }
  return [order, setOrder] as const;
}
