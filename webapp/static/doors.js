// Finds the door or the wall under a finger. A point is in cells, with fractions.

import { labelOf } from "./cells.js";
import { $, $$ } from "./dom.js";

// How near to an edge, in cells, a finger must be to mean it.
const NEAR = 0.27;

const cellOf = ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) });
const doorOn = (place) => $$("#board .door").find((door) => door.dataset.key === place)?.dataset;
const svgPoint = ({ x, y }) =>
  Object.assign($("[data-fragment=ground] svg").createSVGPoint(), { x: x * 10, y: y * 10 });

/** The label of the edge on the left of a cell, or on its top. */
export const edgeBefore = ({ x, y }, isUpright) =>
  `${labelOf(isUpright ? { x: x - 1, y } : { x, y: y - 1 })}/${labelOf({ x, y })}`;

/** The edges of the point's cell, the nearest first. The map's own border is none. */
function edgesAround(point) {
  const { x, y } = cellOf(point);
  const { width, height } = $("[data-fragment=ground] svg").dataset;
  const upright = [x, x + 1]
    .filter((at) => at > 0 && at < width)
    .map((at) => ({
      label: edgeBefore({ x: at, y }, true),
      gap: Math.abs(point.x - at),
      middle: { x: at, y: y + 0.5 },
    }));
  const lying = [y, y + 1]
    .filter((at) => at > 0 && at < height)
    .map((at) => ({
      label: edgeBefore({ x, y: at }, false),
      gap: Math.abs(point.y - at),
      middle: { x: x + 0.5, y: at },
    }));
  return [...upright, ...lying].sort((a, b) => a.gap - b.gap);
}

/** The door's `key`, `state` and `name`. It takes a closer tap if it is open, or if the cell has a token. */
export function doorAt(point, hasToken) {
  const isHit = ({ label, gap }) =>
    doorOn(label) && gap <= (hasToken || doorOn(label).state === "open" ? NEAR / 2 : NEAR);
  return doorOn(edgesAround(point).find(isHit)?.label ?? (!hasToken && labelOf(cellOf(point))));
}

/** Where a tap means a door to go: on a door or a wall if there is one, and else on the nearest edge or the cell. */
export function placeAt(point) {
  const [edges, cell] = [edgesAround(point), labelOf(cellOf(point))];
  const isRock = $$("#board .terrain.wall").some((path) => path.isPointInFill(svgPoint(point)));
  const walled = edges.find(
    ({ label, middle }) => doorOn(label) || $("#walls")?.isPointInStroke(svgPoint(middle)),
  );
  if (walled?.gap <= NEAR) return walled.label;
  if (isRock || doorOn(cell)) return cell;
  return walled?.label ?? (edges[0].gap <= NEAR ? edges[0].label : cell);
}

export const stateOf = (place) => doorOn(place)?.state;
