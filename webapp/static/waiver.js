// After a refusal that the GM can waive, a button to ask for that, or for the GM to do it.

import { beginWith } from "./chooser.js";
import { $, button } from "./dom.js";
import { campaign, request } from "./server.js";

let refusals = 0;

addEventListener("refused", async ({ detail: draft }) => {
  const thisRefusal = ++refusals;
  const reason = $("#failure .warning") && !$("#panel").hidden && $("#toast").hidden ? $("#failure .warning") : $("#toast p");
  const waiver = !campaign.guise && (await request(campaign.path("screens/waiver"), { draft }).catch(() => null));
  if (!waiver || thisRefusal !== refusals || !reason?.isConnected) return;
  const ask = () => {
    $("#toast").hidden = true;
    return beginWith(waiver.label, waiver.draft);
  };
  reason.after(button(waiver.label, ask, { className: "waiver primary", picture: waiver.icon }));
});
