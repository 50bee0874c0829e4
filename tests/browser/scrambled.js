// Lists the maths, codes and addresses that are out of order, and Arabic that is drawn as if it were English.
() => {
  const IN_ORDER = `.art, .cards, .piles, .squares, .setup-digits, .tiles, .signs, .steps, .building, .keys,
    .target-counters, .question, .mixed, .entry, .ordering ol, .column-grid, .digit-pad, .jumps:not(.counting-back),
    .counter-chart tr, .joined, .result-entry .row`;
  const TYPED_IN_ORDER = `.code, .entry input, .result-entry input, .landing-note, .typed-deal input, [readonly],
    .typing textarea:not(:placeholder-shown)`;
  // Working, a number with its sign or marks, and a code or an address.
  const RUNS = /[(−]*\d[\d.,\u202f)!]*(?:(?: ?[+−×÷=^/] ?| (?=\d+\/))[(−]*\d[\d.,\u202f)!]*)*(?<![.,!)])/g;
  const CODES = /\b[A-Z\d]{3}(?:\s[A-Z\d]{3})+\b|\d+(?:\.\d+){3}:\d+/g;
  const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
  const JOINING = /^[\u0621-\u064a]{2}$/;
  const layer = [...document.querySelectorAll("[role=dialog]")].pop() ?? document.getElementById("app");
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen");
  const all = (selector) => [...layer.querySelectorAll(selector)].filter(shown);
  const level = (one, next) => [one, next].every(({ top, height }) => {
    return top + height / 2 > Math.max(one.top, next.top) && top + height / 2 < Math.min(one.bottom, next.bottom);
  });
  const backwards = (one, next) => level(one, next) && next.left + next.right < one.left + one.right;
  const faults = [];

  for (const row of all(IN_ORDER)) {
    const boxes = [...row.children].filter(shown).map((child) => child.getBoundingClientRect());
    if (boxes.some((box, at) => at && backwards(boxes[at - 1], box))) faults.push(`mirrored: ${row.className}`);
  }
  for (const box of all(TYPED_IN_ORDER)) {
    if (getComputedStyle(box).direction !== "ltr") faults.push(`mirrored: ${box.outerHTML.slice(0, 80)}`);
  }

  const blockOf = (element) =>
    getComputedStyle(element).display === "inline" ? blockOf(element.parentElement) : element;
  const blocks = new Map();
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!shown(element) || element.closest("svg, textarea")) continue;
    const style = getComputedStyle(element);
    if (document.dir === "rtl" && RIGHT_TO_LEFT.test(node.data)) {
      if (style.letterSpacing !== "normal") faults.push(`letter-spaced: ${node.data}`);
      if (style.direction === "ltr" && /\d|\p{L}\p{P}$/u.test(node.data)) faults.push(`words run left to right: ${node.data}`);
    }
    // A fraction is part of the line that it is in.
    const block = blockOf(element.closest(".mixed")?.parentElement ?? element);
    const letters = blocks.get(block) ?? blocks.set(block, []).get(block);
    const last = letters.at(-1);
    if (last && last.node.parentElement !== element && JOINING.test(last.letter + node.data[0]))
      faults.push(`joined to the word before: ${node.data}`);
    for (const { 0: letter, index } of node.data.matchAll(/[^\u2066-\u2069]/g)) letters.push({ letter, node, index });
  }
  const range = document.createRange();
  function boxOf({ node, index }) {
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    return (node.parentElement.closest(".fraction") ?? range).getBoundingClientRect();
  }
  for (const [block, letters] of blocks) {
    const text = letters.map(({ letter }) => letter).join("");
    for (const { 0: run, index } of [...text.matchAll(RUNS), ...text.matchAll(CODES)]) {
      // A bracket before it may belong to the sentence.
      const start = run.includes(")") ? 0 : run.search(/[^(]/);
      const boxes = letters.slice(index + start, index + run.length).filter(({ letter }) => letter.trim()).map(boxOf);
      const split = (one, next) => getComputedStyle(block).direction === "rtl" && next.top >= (one.top + one.bottom) / 2;
      if (boxes.some((box, at) => at && backwards(boxes[at - 1], box))) faults.push(`scrambled: ${run}`);
      else if (/^[^A-Z]* [^A-Z]*$/.test(run) && boxes.some((box, at) => at && split(boxes[at - 1], box))) faults.push(`split: ${run}`);
    }
  }
  return faults;
};
