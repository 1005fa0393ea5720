// A step's options as buttons.

import { diceRow } from "./dice.js";
import { button, element, shape } from "./dom.js";
import { LONG_FROM, narrowing } from "./filter.js";

export const prompt = (text) => text && element("p", "prompt", text);

function swatch(look) {
  const node = shape("svg", { class: "swatch", viewBox: "0 0 10 10", "aria-hidden": true });
  node.append(...["soil", look].map((name) => shape("rect", { width: 10, height: 10, fill: `url(#look-${name}) none` })));
  return node;
}

export function optionButton(option, onTap) {
  const className = option.refusal ? "refused" : option.risky ? "risky" : "";
  const picture = option.risky && !option.refusal ? "triangle-alert" : "";
  const node = button(option.label ?? String(option.value), () => onTap(option, node), { hint: option.refusal ?? option.hint, className, picture });
  node.value = option.value;
  if (!option.refusal) node.append(diceRow(option.dice));
  if (option.group) node.dataset.group = option.group;
  if (option.look) node.prepend(swatch(option.look));
  return node;
}

export function optionList(step, onTap) {
  const options = [...step.options].sort((a, b) => !!a.refusal - !!b.refusal);
  const texts = options.flatMap((option) => [option.label ?? option.value, option.refusal ?? option.hint ?? ""]);
  const widest = Math.max(0, ...texts.map((text) => String(text).length));
  const layout = widest <= 8 && !texts.some((text) => /\p{L}{7}/u.test(text)) && !options[0]?.look ? "brief" : widest <= 18 ? "pairs" : "";
  return element("div", `options ${options.length < 2 ? "" : layout}`, ...options.map((o) => optionButton(o, onTap)));
}

/** Lets `input` filter a long list of a step's options. Gives the chips of its groups. */
export function narrows(input, list) {
  if (list.children.length < LONG_FROM) return null;
  return narrowing(input, () => [...list.children].map((node) => ({ node, group: node.dataset.group ?? "" }))).chips;
}
