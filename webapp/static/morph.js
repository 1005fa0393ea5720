// Brings a fragment up to date in place, so that scrolling, focus and half-typed text survive, and marks what changed.

import { setIcon } from "./dom.js";
import { showPicture } from "./pictures.js";

// The page sets these itself, so a fragment that lacks them does not take them away.
const LOCAL = ["data-changed", "data-unsaved", "data-ready", "aria-invalid", "src", "open"];

const rowsOf = new Map();

const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
const gist = (node) => node.dataset.mark || node.textContent;

export function decorate(root) {
  for (const node of root.querySelectorAll("[data-icon]")) setIcon(node);
  for (const node of root.querySelectorAll("[data-picture]")) showPicture(node);
}

/** Each child under its key, or else its kind, numbered among its like. */
function identified(parent) {
  const counts = new Map();
  const named = [...parent.childNodes].filter((node) => !node.dataset?.local).map((node) => {
    const kind = `${node.nodeName} ${node.dataset?.key ?? node.dataset?.picture ?? node.classList?.[0] ?? ""}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return [`${kind} ${counts.get(kind)}`, node];
  });
  return new Map(named);
}

function updateChildren(parent, fresh, changed) {
  const [olds, news] = [identified(parent), identified(fresh)];
  for (const [name, node] of olds) if (!news.has(name)) node.remove();
  let next = parent.firstChild;
  for (const [name, node] of news) {
    const old = olds.get(name);
    if (old) update(old, node, changed);
    else if (isElement(node)) changed.push(...[node, ...node.querySelectorAll("*")].filter((n) => n.matches("[data-mark]")).map((n) => [n, ""]));
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? node, next);
  }
}

function update(old, fresh, changed) {
  if (!isElement(old)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.dataset.picture || old.isEqualNode(fresh)) return;
  if ("mark" in fresh.dataset && gist(old) !== gist(fresh)) {
    const by = fresh.dataset.number - old.dataset.number;
    changed.push([old, by ? `${by > 0 ? "+" : "−"}${Math.abs(by)}` : ""]);
  }
  const isField = old.matches("input, textarea, select");
  const value = isField && ("unsaved" in old.dataset ? old : fresh).value;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !LOCAL.includes(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  updateChildren(old, fresh, changed);
  if (isField && old.value !== value) old.value = value;
}

/**
 * `news` is each row of the fragment, or its number among the old rows. Gives each element that changed,
 * with how much by if it is a number. Another sheet or page is no change.
 */
export function morph(holder, news) {
  const rows = news.map((row) => (typeof row === "number" ? rowsOf.get(holder)[row] : row));
  rowsOf.set(holder, rows);
  const fresh = holder.cloneNode();
  fresh.innerHTML = rows.join("");
  decorate(fresh);
  const isSame = holder.firstChild && (holder.id === "tokens" || holder.firstChild.dataset?.key === fresh.firstChild?.dataset?.key);
  const changed = [];
  updateChildren(holder, fresh, changed);
  return isSame ? changed : [];
}
