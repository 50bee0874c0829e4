// Lists the text on the page that is cut off, spills out of its button, or runs into other text.
() => {
  const SLACK = 2;
  const layer = [...document.querySelectorAll("[role=dialog]")].pop() ?? document.getElementById("app");
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const lines = [];
  const faults = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.data.trim();
    const element = walker.currentNode.parentElement;
    if (!text || element.closest(".unseen, .art, svg, textarea")) continue;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const styles = around(element).map((each) => [each, getComputedStyle(each)]);
    if (styles.some(([, style]) => style.clipPath !== "none")) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    // What floats over the page, or scrolls inside it, is compared only with what moves with it.
    const moves = ([, style]) => /fixed|sticky/.test(style.position) || /auto|scroll/.test(style.overflow);
    const frame = styles.findIndex(moves);
    const clips = styles
      .slice(0, frame < 0 ? -2 : frame)
      .filter(([, style]) => /hidden|clip/.test(style.overflow))
      .map(([each]) => each.getBoundingClientRect());
    const button = element.closest(".button, .chip, .badge, .roller span, th")?.getBoundingClientRect();
    for (const { left, right, top, bottom, width } of range.getClientRects()) {
      if (!width) continue;
      // A line's box is taller than its letters.
      const half = 0.35 * Number.parseFloat(styles[0][1].fontSize);
      const line = { left, right, top: (top + bottom) / 2 - half, bottom: (top + bottom) / 2 + half };
      const outside = (box) =>
        Math.max(box.left - left, right - box.right, box.top - line.top, line.bottom - box.bottom) > SLACK;
      if (clips.some(outside)) faults.push(`cut off: ${text}`);
      if (button && Math.max(button.left - left, right - button.right) > SLACK) faults.push(`spills: ${text}`);
      lines.push({ ...line, text, frame: styles[frame]?.[0], card: element.closest(".card") });
    }
    // Only a name or a number may be broken in the middle, for want of anywhere else.
    if (element.closest("bdi, h1, [dir]:not(html)") || range.getClientRects().length < 2) continue;
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/[^\P{L}\p{sc=Han}]{2,}/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const tops = [...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > SLACK) faults.push(`broken: ${word}`);
    }
  }
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const piled = one.card && other.card && one.card !== other.card;
      if (one.frame === other.frame && !piled && Math.min(across, down) > SLACK)
        faults.push(`covered: ${one.text} / ${other.text}`);
    }
  }
  return faults;
};
