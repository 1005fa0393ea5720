// Ways to read the log whole: catching up, the chart of the dice, and the book.

import { buttonFor } from "./chooser.js";
import { $, button, element } from "./dom.js";
import * as panel from "./panel.js";
import { draw } from "./passages.js";
import { campaign } from "./server.js";
import { words } from "./telegram.js";

export async function catchUp() {
  const { passages, earlier, characters } = await campaign.get("catchup", { peek: "yes" });
  const changed = characters.filter(({ changes }) => changes.length);
  const summaries = changed.map(({ name, changes }) => element("p", "breakdown", element("b", "", name), `\n${changes.join("\n")}`));
  const story = passages.length ? element("ol", "passages", ...passages.map((passage) => draw(passage))) : element("p", "nothing", words["nothing-new"]);
  const cut = earlier && element("p", "nothing", `${words["earlier-in-log"]} ${earlier}`);
  panel.pushContent(words["catch-up"], cut, story, ...summaries);
  // It counts as read only once it is on the screen, since an answer may be lost.
  campaign.get("catchup").catch(() => {});
}

/** A bar for each face, and a dashed line where a fair die would put them all. */
function chart({ counts, expected, title, verdict }) {
  const tallest = Math.max(...counts, expected);
  const bars = counts.map((count, index) => {
    const isNamed = counts.length <= 12 || index === 0 || (index + 1) % (counts.length > 20 ? 20 : 5) === 0;
    const bar = element("span", "", isNamed && element("small", "", String(index + 1)));
    bar.style.height = `${(100 * count) / tallest}%`;
    return bar;
  });
  const plot = element("div", "chart", ...bars);
  plot.style.setProperty("--fair", `${(100 * expected) / tallest}%`);
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", counts.map((count, index) => `${index + 1}: ${count}`).join(", "));
  return element("div", "", element("b", "", title), plot, element("p", "prompt", verdict));
}

async function showLuck() {
  const { dice, fair, note } = await campaign.get("luck");
  panel.pushContent(words.luck, ...dice.map(chart), element("small", "", dice.length ? `╌╌ ${fair}. ${note}` : note));
}

$("#log-menu").addEventListener("click", () => {
  const choices = [
    button(words["catch-up"], () => panel.patiently(catchUp), { picture: "history" }),
    button(words.luck, () => panel.patiently(showLuck), { picture: "chart-column" }),
    buttonFor("chronicle"),
  ];
  panel.open(words["log-menu"], element("div", "options", ...choices));
});
