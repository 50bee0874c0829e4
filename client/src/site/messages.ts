// What the page and its worker say to each other.

export interface Question {
  id: number;
  method: string;
  path: string;
  token: string;
  body: string;
}

export interface Answer {
  id: number;
  status: number;
  body: Uint8Array<ArrayBuffer>;
  now: number;
}

export interface Status {
  stage: "loading" | "stalled" | "ready" | "too_old";
  /** From 0 to 1. */
  progress: number;
  saving: boolean;
}

export type ToWorker = Question | { hangUp: number } | { site: string; language: string };
export type FromWorker = Answer | { change: Partial<Status> };

/** Several sites may share a host, and each keeps its own files. */
export const cacheOf = (site: string): Promise<Cache> => caches.open(`deckdice ${site}`);
