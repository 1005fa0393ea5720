// Who changed what on a sheet.

import { button, element } from "./dom.js";
import { moment } from "./moment.js";
import * as panel from "./panel.js";
import { seat } from "./seat.js";
import { campaign } from "./server.js";
import { words } from "./telegram.js";

function change({ at, author, what, changes, undone }) {
  const about = element(
    "small",
    "",
    [author, moment(at), undone && words.undone].filter(Boolean).join(" · "),
  );
  return element(
    "li",
    undone ? "undone" : "",
    element("p", "changes", changes.join("\n")),
    what && element("p", "cause", what),
    about,
  );
}

export async function showHistory() {
  const [route, list] = [`creatures/${seat.watched}/history`, element("ol", "history")];
  let next;
  async function more() {
    const page = await campaign.page(route, { before: next });
    list.append(...page.entries.map(change));
    next = page.next;
    older.hidden = !next;
  }
  const older = button(words.older, () => panel.patiently(more));
  await more();
  panel.open(
    words.history,
    list.children.length || next ? list : element("p", "nothing", words["no-history"]),
    older,
  );
}
