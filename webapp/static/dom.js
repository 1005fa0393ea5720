// Small helpers for the page. Text always goes in as text; only the server's fragments are markup.

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function shape(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}

export const staticPath = (name) => new URL(name, import.meta.url).pathname;
const iconPath = (name) => staticPath(`icons/${name}.svg`);

// The page carries the icons of the first screen, and those that show while the link is down.
const carried = JSON.parse($("#icons").textContent);
const iconAddress = (name) => (carried[name] ? `data:image/svg+xml,${encodeURIComponent(carried[name])}` : iconPath(name));

export function setIcon(node, name = node.dataset.icon) {
  node.dataset.icon = name;
  if (node.matches("use")) node.setAttribute("href", `${iconPath(name)}#icon`);
  else node.style.webkitMaskImage = `url("${iconAddress(name)}")`;
  return node;
}

export const icon = (name) => setIcon(element("i"), name);

/** A chat button opens with an emoji. In the app an icon takes its place. */
export const unsigned = (label) => label.replace(/^[^\p{L}\d\s+−-]+ /u, "");

export function button(label, onTap, { hint = "", className = "", picture = "", action } = {}) {
  const text = element("span", "", picture ? unsigned(label) : label);
  const node = element("button", `button ${className}`, picture && icon(picture), text, hint && element("small", "", hint));
  node.type = "button";
  if (action) node.dataset.action = action;
  node.addEventListener("click", onTap);
  return node;
}

export function square(label, onTap, ...content) {
  const node = element("button", "square", ...content);
  if (label) node.setAttribute("aria-label", label);
  node.addEventListener("click", onTap);
  return node;
}

export function filePicker(onFile, properties) {
  const input = Object.assign(element("input"), { type: "file", hidden: true }, properties);
  input.addEventListener("change", () => {
    if (input.files.length) onFile(input.files[0]);
    input.value = "";
  });
  return input;
}

/** Call `handler` with the nearest element that matches, for any tap inside `root`. */
export function onTap(root, selector, handler) {
  $(root).addEventListener("click", ({ target }) => {
    const found = target.closest(selector);
    if (found) handler(found);
  });
}

let toastTimer;

/** It takes no taps but on a button of its own, and the next touch anywhere else dismisses it. */
export function toast(...lines) {
  const node = $("#toast");
  node.replaceChildren(...lines.map((line) => element("p", "", line)));
  node.hidden = false;
  node.className = "";
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden ||= !node.querySelector("button")), Math.min(12000, 2500 + 45 * node.textContent.length));
  return node;
}

/** Say why a draft is refused. Whoever hears of it may offer a way past. */
export function refuse(reason, draft) {
  if (reason) toast(reason);
  if (draft) dispatchEvent(new CustomEvent("refused", { detail: draft }));
}

// The second tap of a double one comes prevented, and must not wipe what the first was told.
document.addEventListener("pointerdown", ({ target, defaultPrevented }) => ($("#toast").hidden ||= !defaultPrevented && !target.closest?.("#toast button")), true);
