// Cells by their labels: A1 is {x: 0, y: 0}.

export const columnLabel = (x) => (x >= 26 ? String.fromCharCode(64 + Math.floor(x / 26)) : "") + String.fromCharCode(65 + (x % 26));

export const labelOf = ({ x, y }) => columnLabel(x) + (y + 1);

export function position(label) {
  const [, letters, row] = label.match(/([A-Z]+)(\d+)/);
  return { x: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, y: row - 1 };
}

export function* rectangle(from, to) {
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) yield labelOf({ x, y });
  }
}

export function* line(from, to) {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  for (let step = 0; step <= steps; step++) yield labelOf({ x: along("x", step), y: along("y", step) });
}

// So few cells may be the stops of a beat, whose order counts. More make fewer ranges when sorted.
const KEPT_IN_ORDER = 12;

/** A set of cells as the server reads it: "A1 C2-F9". */
export function inRanges(cells) {
  const left = new Set(cells);
  const isWhole = (from, to) => [...rectangle(from, to)].every((label) => left.has(label));
  const ranges = [];
  const starts = [...left].map(position);
  if (starts.length > KEPT_IN_ORDER) starts.sort((a, b) => a.y - b.y || a.x - b.x);
  for (const from of starts) {
    if (!left.has(labelOf(from))) continue;
    const to = { ...from };
    while (left.has(labelOf({ x: to.x + 1, y: to.y }))) to.x++;
    while (isWhole({ x: from.x, y: to.y + 1 }, { x: to.x, y: to.y + 1 })) to.y++;
    for (const label of rectangle(from, to)) left.delete(label);
    ranges.push([...new Set([labelOf(from), labelOf(to)])].join("-"));
  }
  return ranges.join(" ");
}
