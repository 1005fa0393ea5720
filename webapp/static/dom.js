// Small helpers for the page. Text always goes in as text; only the server's fragments are markup.

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function button(label, onTap, { hint = "", className = "" } = {}) {
  const node = element("button", `button ${className}`, element("span", "", label), hint && element("small", "", hint));
  node.type = "button";
  node.addEventListener("click", onTap);
  return node;
}

let toastTimer;

export function toast(text) {
  const node = $("#toast");
  node.textContent = text;
  node.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden = true), 3000 + 40 * text.length);
}

export function showTab(name) {
  for (const section of $$("[data-tab]")) section.hidden = section.dataset.tab !== name;
  for (const tab of $$("[data-go]")) tab.setAttribute("aria-current", tab.dataset.go === name);
}
