// A post's voice, video, sticker or file. A clip is fetched only when it is played.

import { button, element } from "./dom.js";
import { image } from "./pictures.js";
import { campaign } from "./server.js";
import { words } from "./telegram.js";

function player(view, still) {
  const start = button(view.label, play, { className: "play", picture: "play" });
  const trouble = element("small", "");
  trouble.setAttribute("role", "status");

  async function play() {
    start.disabled = true;
    trouble.textContent = "";
    try {
      open(await campaign.download(campaign.path(`clips/${view.id}`)));
    } catch {
      trouble.textContent = words["clip-lost"];
    }
    start.disabled = false;
  }

  function open(blob) {
    const clip = element(view.kind === "video" ? "video" : "audio");
    Object.assign(clip, { controls: true, playsInline: true, src: URL.createObjectURL(blob) });
    clip.setAttribute("aria-label", view.label);
    clip.addEventListener("error", () => {
      clip.replaceWith(start);
      trouble.textContent = words["clip-unplayable"];
    });
    clip.addEventListener("play", () => {
      for (const other of document.querySelectorAll("audio, video")) if (other !== clip) other.pause();
    });
    still?.remove();
    start.replaceWith(clip);
    // A browser may want one more tap, since the first was before the download. The controls take it.
    clip.play().catch(() => {});
  }

  return [still, start, trouble];
}

export function attachment(view) {
  const still = view.thumbnail ? image(view.thumbnail, "medium", view.label) : null;
  const node = element("figure", `media ${view.kind}`);
  let content = [still, element("figcaption", "", view.label, element("small", "", words["only-in-chat"]))];
  if (view.id) content = player(view, still);
  else if (view.kind === "sticker") content = [still ?? element("figcaption", "", view.label)];
  node.append(...content.filter(Boolean));
  return node;
}
