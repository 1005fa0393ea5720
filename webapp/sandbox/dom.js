/** Makes an element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

/** Calls `choose` with the `data-NAME` of whichever such button is clicked. */
export function onChoice(root, name, choose) {
  for (const button of root.querySelectorAll(`[data-${name}]`)) {
    button.addEventListener("click", () => choose(button.dataset[name]));
  }
}

export function markChoice(root, name, chosen) {
  for (const button of root.querySelectorAll(`[data-${name}]`)) {
    button.setAttribute("aria-pressed", button.dataset[name] === chosen);
  }
}
