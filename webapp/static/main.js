// Signs in, picks a campaign and keeps it live.

import "./appearance.js";
import * as battle from "./battle.js";
import { draftButton } from "./chooser.js";
import * as deferred from "./deferred.js";
import { drawDesk } from "./desk.js";
import { $, $$, button, element } from "./dom.js";
import "./finger.js";
import * as forms from "./forms.js";
import * as gear from "./gear.js";
import "./glossary.js";
import "./groups.js";
import "./homebrew.js";
import * as link from "./link.js";
import "./links.js";
import { dot, mark } from "./marks.js";
import { decorate, morph } from "./morph.js";
import { currentTab, isShown, showTab } from "./navigation.js";
import * as news from "./news.js";
import { askUntilKnown } from "./outbox.js";
import * as outcome from "./outcome.js";
import * as panel from "./panel.js";
import { showPicture } from "./pictures.js";
import * as recap from "./recap.js";
import "./screen.js";
import * as search from "./search.js";
import { expectOffers, isGm, seat, takeOffers } from "./seat.js";
import { campaign, request } from "./server.js";
import * as sheet from "./sheet.js";
import * as tasks from "./tasks.js";
import { announceReady, askedCampaign, closeApp, followLanguage, initData, isInView, language, words } from "./telegram.js";
import { forgetMap } from "./viewport.js";
import "./waiver.js";
import { askForWriteAccess } from "./write-access.js";

let campaigns = [];

function notice(text, others = []) {
  $("#notice-text").textContent = text;
  $("#notice-choices").replaceChildren(...others.map(campaignButton));
  document.body.dataset.screen = "notice";
}

/** Only a new launch brings a new sign-in. */
function askToReopen() {
  notice(words.reopen);
  $("#notice-choices").append(button(words.close, closeApp, { picture: "x" }));
}

/** A change and the offers that come of it may be in one frame, or in two. */
function onFrame(frame, first) {
  if (frame.offers_follow) expectOffers();
  else takeOffers(frame.actions);
  if (frame.fragments) showChange(frame, first);
  else battle.showOffers(frame);
  if (!frame.offers_follow) document.body.dataset.revision = frame.revision;
}

function showChange(frame, first) {
  document.body.dataset.screen = "table";
  $("#offline").hidden = true;
  Object.assign(seat, frame.seat);
  if (frame.gear) dot("gear");
  mark(Object.entries(frame.fragments).flatMap(([name, rows]) => morph($(`[data-fragment="${name}"]`), rows)));
  if (frame.seat) {
    followLanguage(seat.language);
    $("#campaigns span").textContent = seat.title;
    document.body.classList.toggle("closed", !seat.open);
    document.body.classList.toggle("gm", isGm());
    $("[data-go=party] span").textContent = words[isGm() ? "tab-desk" : "tab-party"];
    drawDesk(lookAs);
    sheet.drawActions();
    gear.drawActions();
    document.dispatchEvent(new Event("seated"));
  }
  if (frame.new_map) forgetMap();
  if (frame.new_map === "own" && currentTab() === "party" && !isShown("map")) showTab("map");
  battle.apply(frame);
  forms.apply();
  search.apply();
  if (first) {
    news.load();
    recap.load();
    deferred.loadExtrasIn(isShown("log") ? 0 : undefined);
    if (!$("[data-fragment=sheet] *")) link.askForEveryTab();
    askUntilKnown();
    forms.saveDue();
    $$("[data-picture]:not([data-ready])").forEach(showPicture);
  }
  tasks.apply(frame);
  news.add(frame.entries);
  recap.follow(frame.entries);
  deferred.extras?.apply(frame, first);
}

function onOffline() {
  $("#offline").hidden = false;
  if (document.body.dataset.screen !== "table") notice(words.offline);
}

function onRefused({ code }) {
  if (campaign.guise) lookAs(null);
  else if (code === "campaign-unknown") notice(words["not-joined"], campaigns.filter(({ id }) => id !== campaign.id));
  else askToReopen();
}

/** Nothing of what was shown may linger in another campaign, or under another person's eyes. */
function reopen() {
  panel.close();
  outcome.hide();
  recap.hide();
  for (const holder of $$("[data-fragment], #latest")) holder.replaceChildren();
  deferred.extras?.forget();
  tasks.forget();
  link.screen.watch = null;
  showTab("map");
  link.connect();
}

function lookAs(player) {
  campaign.guise = player?.id ?? null;
  $("#guise").hidden = !player;
  $("#guise span").textContent = player ? `${words["looking-as"]} ${player.name}` : "";
  reopen();
}

function open({ id, title }) {
  campaign.id = id;
  $("#campaigns span").textContent = title;
  lookAs(null);
}

/** Titles repeat, so a campaign is told by its group and by when it began there. */
function whereabouts({ group, started_at }) {
  const began = new Date(started_at * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return [group, began].filter(Boolean).join(" · ");
}

function campaignButton(each) {
  const about = [words[`game-${each.ruleset}`], words[`role-${each.role}`], !each.open && words["campaign-ended"]];
  const hint = [whereabouts(each), ...about].filter(Boolean).join(" · ");
  return button(each.title, () => open(each), { hint, picture: each.id === campaign.id ? "flame" : "tent" });
}

async function chooseCampaign() {
  campaigns = await request("campaigns");
  const own = campaigns.find(({ id, role }) => id === campaign.id && role === "gm");
  const erase = own && button(words["delete-campaign"], () => askToDelete(own), { picture: "trash-2" });
  const rename = own && draftButton(words["rename-campaign"], { type: "rename_campaign" }, { picture: "pencil" });
  panel.open(words.campaigns, element("div", "options", ...campaigns.map(campaignButton), rename, erase));
}

function askToDelete(own) {
  const { id, title } = own;
  const erase = async () => {
    await campaign.erase(id);
    link.drop();
    campaign.id = null;
    campaigns = campaigns.filter((each) => each.id !== id);
    panel.close();
    notice(words["campaign-deleted"], campaigns);
  };
  const sure = button(words["delete-for-good"], () => panel.patiently(erase), { className: "risky", picture: "triangle-alert" });
  // The way back lies where the finger is, so a double tap deletes nothing.
  const keep = button(words["keep-campaign"], panel.close, { picture: "x" });
  panel.pushContent(title, element("p", "prompt", whereabouts(own)), element("p", "warning", words["ask-delete-campaign"]), element("div", "options", sure, keep));
}

/** A link to another campaign may only bring the open app back, so a newly joined one is looked for here. */
async function lookAround() {
  const known = campaigns.map(({ id }) => id);
  campaigns = await request("campaigns").catch(() => campaigns);
  const joined = campaigns.find(({ id }) => !known.includes(id));
  if (joined) open(joined);
}

async function start() {
  // The link names the campaign, so the table need not wait for the list.
  if (askedCampaign && !campaign.id) open({ id: askedCampaign, title: "" });
  try {
    campaigns = await request("campaigns");
  } catch (error) {
    if (error.code === "no-answer") setTimeout(start, 2000);
    if (document.body.dataset.screen === "table") return;
    if (error.code === "no-answer") notice(words.offline);
    else askToReopen();
    return;
  }
  const chosen = askedCampaign ? campaigns.find(({ id }) => id === askedCampaign) : campaigns[0];
  if (chosen?.id === campaign.id) $("#campaigns span").textContent = chosen.title;
  else if (chosen) open(chosen);
  else notice(words["not-joined"], campaigns);
  document.addEventListener("visibilitychange", () => isInView() && lookAround());
  // Someone who is told to join in the group will come back to this page.
  setInterval(() => (document.body.dataset.screen === "notice" || seat.open === false) && isInView() && lookAround(), 3000);
}

document.documentElement.lang = language;
decorate(document.body);
for (const node of $$("[data-word]")) node.textContent = words[node.dataset.word];
for (const node of $$("[data-label]")) node.setAttribute("aria-label", words[node.dataset.label]);
$("#search").placeholder = words["search-log"];
$("#campaigns").addEventListener("click", () => panel.patiently(chooseCampaign));
$("#guise").addEventListener("click", () => lookAs(null));
document.addEventListener("navigated", () => isShown("log") && deferred.loadExtrasIn(0));
link.listen({ onFrame, onOffline, onRefused });
announceReady();
askForWriteAccess();
if (initData) {
  start();
} else {
  notice(words.outside);
  $("#to-sandbox")?.removeAttribute("hidden");
}
