// Private pictures need the sign-in header, so they are fetched and shown as blobs.

import { element } from "./dom.js";
import { campaign } from "./server.js";

const blobs = new Map();

export async function showPicture(node) {
  const path = campaign.path(`pictures/${node.dataset.picture}`);
  if (!blobs.has(path)) blobs.set(path, campaign.download(path).then(URL.createObjectURL));
  try {
    node.setAttribute(node.localName === "img" ? "src" : "href", await blobs.get(path));
    node.dataset.ready = "";
  } catch {
    // The emblem or the bare grid stand in for it until the next connection.
    blobs.delete(path);
  }
}

export function image(id, size, alt) {
  const node = Object.assign(element("img"), { alt });
  node.dataset.picture = `${id}?size=${size}`;
  showPicture(node);
  return node;
}
