// Articles of the rules reference.

import { start } from "./chooser.js";
import { button, element, icon } from "./dom.js";
import * as panel from "./panel.js";
import { campaign } from "./server.js";

const rulingButton = ({ label, draft, text }) => button(label, () => panel.patiently(() => start(label, draft, text)), { picture: "gavel" });

export async function articles(text) {
  const found = await campaign.get("rules", { q: text });
  return found.map(({ title, body, origin, ruled, record }) =>
    element(
      "article",
      "rule",
      element("b", "", icon("book-open"), title),
      element("small", "", origin),
      element("p", "", body),
      ruled && element("p", "ruled", ruled),
      record && rulingButton(record),
    ),
  );
}

export const showRule = (term) => panel.patiently(async () => panel.pushContent(term, ...(await articles(term))));
