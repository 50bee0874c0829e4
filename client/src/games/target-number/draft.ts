import { useState } from "preact/hooks";
import type { Working } from "../../api/types";
import { stored } from "../../device/store";
import { useMoves, useRoom } from "../../table/context";
import { shown } from "../../wording/language";

interface Kept {
  /** The seat and the deal that it belongs to. */
  owner: string;
  typing: boolean;
  /** Null while the server's text is the latest. */
  text: string | null;
}

const kept = stored<Kept>("target_draft", { owner: "", typing: false, text: null });

export type Draft = ReturnType<typeof useDraft>;

/** The text in the box. It is kept on this device key by key, and sent whenever the server needs to read it. */
export function useDraft(work: Working, seat: number) {
  const { view, pass } = useRoom();
  const { make } = useMoves();
  const owner = `${pass.code}.${view.table?.number}.${seat}.${view.table?.decision}.${work.found}`;
  const [draft, setDraft] = useState<Kept>(() =>
    kept.get().owner === owner ? kept.get() : { owner, typing: Boolean(work.text.trim()), text: null },
  );
  function change(changes: Partial<Kept>) {
    const latest = kept.get().owner === owner ? kept.get() : draft;
    kept.set({ ...latest, ...changes });
    setDraft({ ...latest, ...changes });
  }
  const text = draft.text ?? work.text;
  return {
    text,
    typing: draft.typing,
    unsent: text !== work.text,
    write: (text: string) => change({ text }),
    /** For a move after which the server says what is left of the text. */
    handOver: () => change({ text: null }),
    async switchOver() {
      change({ typing: !draft.typing });
      if (!draft.typing || draft.text === null) return;
      const sent = await make(seat, { type: "answer", text, draft: true, language: shown.language });
      if (sent && !kept.get().typing && kept.get().text === text) change({ text: null });
    },
  };
}
