// Underlines the game's terms and explains one at a tap. The page's markup is left as the server sent it.

import { $$ } from "./dom.js";
import { showRule } from "./rules.js";
import { seat } from "./seat.js";
import { campaign, request } from "./server.js";
import * as tips from "./tips.js";

// Where the server's own wording stands. Posts and notes hold people's text.
const WORDED = "#tray, #tips, #latest > .worded, #log .entry, #panel-body, [data-fragment=page]";
// A tap there has a job of its own, or the words are people's, or they are explained already.
const LEFT_ALONE = "button, a, summary, select, textarea, .editor, .prose, .rule";
// Buttons whose abbreviations are spelled out in a line beside them.
const WITH_LEGEND = "#panel-body .options, [data-fragment=page] .block";
const QUOTED = /«[^»]*»|“[^”]*”/g;
// In pixels: a term is smaller than a finger.
const SLACK = 12;

let pattern = null;
let abbreviations = {};
let loadedFor = "";
let isDue = false;

/** The text with names and quotations blanked, since people wrote those. */
function ownWords(text, names) {
  const blank = (words) => "x".repeat(words.length);
  return names.reduce((rest, name) => rest.replaceAll(name, blank), text.replace(QUOTED, blank));
}

const isPlain = (parent) => !parent.closest(LEFT_ALONE);

function termsIn(roots, counts = isPlain) {
  const names = $$("#tokens [data-name]").map(({ dataset }) => dataset.name);
  const ranges = [];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!counts(node.parentElement)) continue;
      for (const match of ownWords(node.data, names).matchAll(pattern)) {
        const end = match.index + match[0].length;
        const range = new Range();
        range.setStart(node, end - match.findLast(Boolean).length);
        range.setEnd(node, end);
        ranges.push(range);
      }
    }
  }
  return ranges;
}

function distance(range, { clientX, clientY }) {
  const each = [...range.getClientRects()].map(({ left, right, top, bottom }) =>
    Math.hypot(Math.max(left - clientX, clientX - right, 0), Math.max(top - clientY, clientY - bottom, 0)),
  );
  return Math.min(...each);
}

function onClick(event) {
  const root = pattern && isPlain(event.target) && event.target.closest(WORDED);
  if (!root || !getSelection().isCollapsed) return;
  const [nearest] = termsIn([root]).sort((one, other) => distance(one, event) - distance(other, event));
  if (!nearest || distance(nearest, event) > SLACK) return;
  event.stopPropagation();
  // A term in a label would also put the caret in its field.
  event.preventDefault();
  showRule(String(nearest));
}

/** The table works without a glossary, so a failure is not shown. A reconnection asks again. */
async function load(wanted) {
  [pattern, loadedFor] = [null, wanted];
  tips.take(null);
  const found = await request(campaign.path("screens/glossary")).catch(() => null);
  if (!found || loadedFor !== wanted) return;
  pattern = new RegExp(found.pattern, "g");
  abbreviations = found.abbreviations;
  tips.take(found.tips);
  refresh();
}

function addLegend(list) {
  const onButtons = termsIn([list], (parent) => parent.closest("button"));
  const meanings = new Set(onButtons.map((term) => abbreviations[term]).filter(Boolean));
  if (meanings.size) list.dataset.legend = [...meanings].join(" · ");
  else delete list.dataset.legend;
}

function refresh() {
  isDue = false;
  if (document.body.dataset.screen !== "table") return;
  const wanted = `${campaign.id} ${seat.language}`;
  if (wanted !== loadedFor) load(wanted);
  tips.draw();
  if (!pattern) return;
  for (const list of $$(WITH_LEGEND)) if (list.offsetParent) addLegend(list);
  // An older browser draws no underline, but the tap works there too.
  if (!CSS.highlights) return;
  const shown = $$(WORDED).filter((root) => root.offsetParent && !root.closest("details:not([open])"));
  CSS.highlights.set("term", new Highlight(...termsIn(shown)));
}

function refreshSoon() {
  if (!isDue) requestAnimationFrame(refresh);
  isDue = true;
}

new MutationObserver(refreshSoon).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["hidden", "open", "data-screen"],
});
document.addEventListener("click", onClick, true);
addEventListener("online", () => pattern || load(loadedFor));
