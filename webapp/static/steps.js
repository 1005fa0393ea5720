// How each kind of step is asked. Each gives a layer of the panel; one that uses the grid has `tapCell` too.

import * as board from "./board.js";
import * as deferred from "./deferred.js";
import { button, element, refuse, toast } from "./dom.js";
import { doorAt, placeAt } from "./doors.js";
import { filterField } from "./filter.js";
import { narrows, optionButton, optionList, prompt } from "./options.js";
import { fill } from "./panel.js";
import { isGm } from "./seat.js";
import { buzz, words } from "./telegram.js";

function filterOf(list) {
  const input = filterField();
  const chips = narrows(input, list);
  return chips ? [input, chips] : [];
}

function oneOption(step, title, pick) {
  const list = optionList(step, pick);
  const content = [prompt(step.prompt), ...filterOf(list), list];
  return {
    draw() {
      fill(title, ...content);
      board.highlight({ step });
    },
    leave: () => board.highlight(null),
    tapCell(cell, creature) {
      const option = creature && step.options.find((each) => each.creature === creature);
      if (option) pick(option);
      return !!option;
    },
  };
}

function severalOptions(step, title, pick) {
  const chosen = new Set();
  const go = () => (chosen.size ? pick({ value: [...chosen].join(" ") }) : toast(words["choose-some"]));
  const confirm = button(words.next, go, { className: "primary confirm", picture: "check" });
  const list = optionList(step, (option, node) => {
    if (option.refusal) return toast(option.refusal);
    buzz();
    if (!chosen.delete(option.value)) chosen.add(option.value);
    node.setAttribute("aria-pressed", chosen.has(option.value));
    confirm.lastChild.textContent = chosen.size ? `${words.next} · ${chosen.size}` : words.next;
  });
  list.className = "options pairs ticks";
  for (const node of list.children) node.setAttribute("aria-pressed", false);
  const filter = filterOf(list);
  return { draw: () => fill(title, prompt(step.prompt), ...filter, list, confirm) };
}

function oneCell(step, title, pick, choice) {
  const shortCuts = element("div", "short-cuts", ...step.options.filter((o) => o.featured).map((o) => optionButton(o, pick)));
  let picked = null;
  function draw() {
    const look = { hint: picked?.hint, className: `confirm ${picked?.risky ? "risky" : "primary"}`, picture: picked?.risky ? "triangle-alert" : "check" };
    const head = picked ? button(picked.label ?? picked.value, () => pick(picked), look) : element("p", "prompt awaits", `${step.prompt} ${words["tap-cell"]}`);
    board.showSurface(step.surface);
    const about = picked && board.surface === "atlas" && prompt(board.describe(picked.value).join(" · "));
    fill(title, about || "", head, shortCuts);
    board.highlight({ step, picked: picked?.value });
  }
  return {
    draw,
    leave: () => board.highlight(null),
    tapCell(cell, creature) {
      // A step that lists cells is a way to go, and no way ends in a wall.
      const isBarred = step.anywhere && step.options.length > 0 && board.isSolid(cell);
      const unlisted = step.anywhere && !isBarred ? { value: cell, hint: board.describe(cell).join(" · ") } : !step.options.length && { value: cell };
      const onCell = step.options.find((o) => o.value === cell && !o.featured) ?? unlisted;
      const onToken = creature && step.options.find((option) => option.creature === creature);
      const found = onCell && !onCell.refusal ? onCell : onToken || onCell;
      if (!found && creature) return false;
      if (!found || found.refusal) refuse(found?.refusal ?? words["out-of-reach"], { ...choice.draft, [step.field]: found?.value ?? cell });
      // The GM's plan has cost two taps by now, and can be dropped.
      else if (choice.draft.type === "plan" && isGm() && !found.risky) pick(found);
      else {
        picked = found;
        buzz();
        draw();
      }
      return true;
    },
  };
}

/** A tap picks a door at once, or the place for one. */
function oneDoor(step, title, pick) {
  const shortCuts = element("div", "short-cuts", ...step.options.map((option) => optionButton(option, pick)));
  return {
    draw() {
      fill(title, element("p", "prompt", step.prompt), shortCuts);
      board.showSurface("map");
    },
    tapCell(cell, creature, point) {
      if (point) pick({ value: step.options.length ? (doorAt(point)?.key ?? cell) : placeAt(point) });
      return true;
    },
  };
}

/** Steps that the app asks with a tool of their own, by action and field. Here and below, a name is one of `extras.steps`. */
export const TOOLS = { wall: { places: "draftingStep" }, fit_grid: { fit: "gridFitStep" }, door: { at: oneDoor }, open: { door: oneDoor }, close: { door: oneDoor } };

const FOR_ONE = { option: oneOption, cell: oneCell, text: "typedStep", number: "typedStep", picture: "pictureStep" };
const FOR_MANY = { ...FOR_ONE, option: severalOptions, cell: "brushStep" };

/** What makes the layer of a choice's step. There is none while it waits for the extras. */
export function askerOf({ draft, step }) {
  const asker = TOOLS[draft.type]?.[step.field] ?? (step.many ? FOR_MANY : FOR_ONE)[step.accepts];
  return typeof asker === "string" ? deferred.extras?.steps[asker] : asker;
}
