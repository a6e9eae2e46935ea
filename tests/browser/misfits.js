// The body of a function that goes through every language, and lists the text that is cut off or overlaps.

const root = document.querySelector(".sheet:not([hidden]) > .panel") ?? document.body;
const picker = document.querySelector(".picker select");

function* texts() {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    // Names end in an ellipsis by design, and a clear's name lies over the well.
    if (data.trim() && isSeen && !parent.closest("select, .name, #feat, #toast")) yield walker.currentNode;
  }
}

function boxes(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  // A line's box is taller than its letters.
  return [...range.getClientRects()]
    .filter(({ width }) => width > 0)
    .map(({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 }));
}

const isInside = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;

function* misfits() {
  const page = { left: 0, right: document.documentElement.clientWidth, top: -Infinity, bottom: Infinity };
  const taken = [...root.querySelectorAll(".picker, #board")].map((it) => [it.localName, it.getBoundingClientRect()]);
  if (document.documentElement.scrollWidth > page.right) yield "the page is too wide";
  for (const node of texts()) {
    const [text, lines] = [node.data, boxes(node)];
    // On a phone the time has no panel around it.
    const around = node.parentElement.matches("#time") ? null : node.parentElement.closest("button, .panel, .tally");
    const frame = around?.getBoundingClientRect() ?? page;
    if (!lines.every((line) => isInside(line, frame) && isInside(line, page))) yield `"${text}" sticks out`;
    for (const [other, box] of node.parentElement.matches("#count") ? [] : taken) {
      if (lines.some((line) => overlap(line, box))) yield `"${text}" overlaps "${other}"`;
    }
    taken.push(...lines.map((line) => [text, line]));
    for (const { 0: word, index } of text.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\d]+/gu)) {
      const [first, ...rest] = boxes(node, index, index + word.length);
      if (rest.some(({ top }) => top > first.bottom)) yield `"${word}" is split`;
    }
  }
}

return (async () => {
  const found = [];
  await document.fonts.ready;
  // Sizes are fitted in the frame after a resize.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  for (const code of [...picker.options].map(({ value }) => value).concat("en")) {
    picker.value = code;
    picker.dispatchEvent(new Event("change"));
    while (document.documentElement.lang !== code) await new Promise((done) => setTimeout(done, 5));
    found.push(...[...misfits()].map((fault) => `${code} at ${innerWidth}×${innerHeight}: ${fault}`));
  }
  return found;
})();
