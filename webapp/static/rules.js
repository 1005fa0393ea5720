// Articles of the rules reference.

import { element, icon } from "./dom.js";
import * as panel from "./panel.js";
import { campaign } from "./server.js";

export async function articles(text) {
  const found = await campaign.get("rules", { q: text });
  return found.map(({ title, body }) => element("article", "rule", element("b", "", icon("book-open"), title), element("p", "", body)));
}

export const showRule = (term) => panel.patiently(async () => panel.pushContent(term, ...(await articles(term))));
