// Signs in, picks a campaign and keeps it live.

import * as chooser from "./chooser.js";
import { $, $$, showTab } from "./dom.js";
import * as log from "./log.js";
import { Link, campaign, request } from "./server.js";
import * as table from "./table.js";
import { askedCampaign, initData, language, words } from "./telegram.js";

function notice(text) {
  $("#notice-text").textContent = text;
  document.body.dataset.screen = "notice";
}

const link = new Link({
  onFrame(frame, first) {
    document.body.dataset.screen = "table";
    document.body.dataset.revision = frame.revision;
    $("#offline").hidden = true;
    table.apply(frame);
    if (first) log.load();
    log.add(frame.entries, "banner" in frame.fragments);
  },
  onOffline() {
    $("#offline").hidden = false;
    if (document.body.dataset.screen !== "table") notice(words.offline);
  },
  onRefused: ({ code }) => notice(words[code === "campaign-unknown" ? "not-joined" : "reopen"]),
});

function open(id) {
  campaign.id = $("#campaigns").value = id;
  chooser.close();
  link.connect();
}

function list(campaigns) {
  $("#campaigns").replaceChildren(...campaigns.map(({ id, title }) => new Option(title, id, false, id === campaign.id)));
  $("#campaigns").disabled = campaigns.length < 2;
}

/** A link to another campaign may only bring the open app back, so a newly joined one is looked for here. */
async function lookAround() {
  const known = [...$("#campaigns").options].map((option) => option.value);
  const campaigns = await request("campaigns").catch(() => []);
  const joined = campaigns.find(({ id }) => !known.includes(id));
  if (!joined) return;
  list(campaigns);
  open(joined.id);
}

async function start() {
  let campaigns;
  try {
    campaigns = await request("campaigns");
  } catch (error) {
    notice(error.code === "no-answer" ? words.offline : words.reopen);
    if (error.code === "no-answer") setTimeout(start, 2000);
    return;
  }
  const chosen = askedCampaign ? campaigns.find(({ id }) => id === askedCampaign) : campaigns[0];
  if (!chosen) {
    notice(words["not-joined"]);
    // They are told to join in the group, and will come back to this page.
    setTimeout(start, 3000);
    return;
  }
  list(campaigns);
  open(chosen.id);
  document.addEventListener("visibilitychange", () => document.hidden || lookAround());
  setInterval(() => document.body.classList.contains("closed") && lookAround(), 3000);
}

document.documentElement.lang = language;
for (const node of $$("[data-word]")) node.textContent = words[node.dataset.word];
for (const node of $$("[data-label]")) node.setAttribute("aria-label", words[node.dataset.label]);
$("#rule-search").placeholder = words["rule-search"];
$("#campaigns").addEventListener("change", ({ target }) => open(target.value));
table.listen((creature) => link.watch(creature));
showTab("map");
if (initData) {
  start();
} else {
  notice(words.outside);
  $("#to-sandbox")?.removeAttribute("hidden");
}
