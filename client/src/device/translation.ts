// A browser that translates the page swaps text nodes for its own, and Preact would go on updating the
// ones that are no longer there. So each render gets its own nodes back, and wherever it then changes
// nothing, the translation returns before anything is painted. The browser translates the rest afresh.
import { options } from "preact";

/** The children that Preact gave each element that has been translated. */
const originals = new Map<Element, Node[]>();

function undo(children: Node[], { addedNodes, removedNodes, previousSibling }: MutationRecord): Node[] {
  const added = Array.from(addedNodes);
  const kept = children.filter((child) => !added.includes(child));
  kept.splice(kept.indexOf(previousSibling as Node) + 1, 0, ...Array.from(removedNodes));
  return kept;
}

function noteTranslated(records: MutationRecord[]): void {
  const found = new Map<Element, Node[]>();
  for (const record of records.reverse()) {
    const parent = record.target as Element;
    if (originals.has(parent) || parent.closest("font") || !parent.closest("#app, .backdrop")) continue;
    found.set(parent, undo(found.get(parent) ?? Array.from(parent.childNodes), record));
  }
  for (const [parent, children] of found) originals.set(parent, children);
}

/** Unlike `replaceChildren`, it leaves alone those already in place, which may have the focus. */
function setChildren(parent: Element, children: Node[]): void {
  for (const child of Array.from(parent.childNodes)) if (!children.includes(child)) child.remove();
  for (const [index, child] of children.entries()) {
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  }
}

const contentOf = (parent: Element) =>
  Array.from(parent.childNodes).flatMap((child) => [child, child.nodeValue]);

/** Gives back a function that puts the translation back, if it still fits. */
function untranslate(parent: Element, children: Node[]): () => void {
  const translation = Array.from(parent.childNodes);
  // A translation that was made of the original nodes cannot outlive their being taken back.
  const separate = children.every((child) => !child.parentNode || child.parentNode === parent);
  setChildren(parent, children);
  const before = contentOf(parent);
  return () => {
    const after = contentOf(parent);
    const same = after.length === before.length && after.every((part, index) => part === before[index]);
    if (separate && same && parent.isConnected) setChildren(parent, translation);
    else originals.delete(parent);
  };
}

export function allowTranslation(): void {
  const observer = new MutationObserver(noteTranslated);
  observer.observe(document.body, { subtree: true, childList: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteTranslated(observer.takeRecords());
      const putBack = Array.from(originals, ([parent, children]) => untranslate(parent, children));
      render();
      for (const put of putBack) put();
      observer.takeRecords();
    });
}
