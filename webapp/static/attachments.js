// The pictures of a post that is being written. They upload by themselves, whether or not the composer stays open.

import { button, element, filePicker, icon, square, toast } from "./dom.js";
import { image } from "./pictures.js";
import { campaign } from "./server.js";
import * as storage from "./storage.js";
import { guardClosing, words } from "./telegram.js";

// The server deletes an upload that no post has used for this long.
const UNUSED_FOR = 24 * 3600 * 1000;
// A computer may not count HEIC among images. Android's picker reads only the first of these.
const PICTURES = "image/*,.heic,.heif";

// Each is {name, campaign, file, sending}; `name` is its composer's, in the storage.
const uploads = new Set();
// The latest row of thumbnails of each composer.
const rows = new Map();

const ready = (name) => (storage.get(name) ?? []).filter(({ at }) => Date.now() - at < UNUSED_FOR);
const pending = (name) => [...uploads].filter((upload) => upload.name === name);

export function fileButton(label, onFile, look) {
  const input = filePicker(onFile, { accept: PICTURES });
  return [button(label, () => input.click(), look), input];
}

async function transfer(upload) {
  try {
    const { id } = await campaign.upload(upload.file, upload.campaign);
    if (uploads.delete(upload)) storage.set(upload.name, [...ready(upload.name), { id, at: Date.now() }]);
  } catch (error) {
    if (error.code !== "no-answer") uploads.delete(upload);
    throw error;
  } finally {
    upload.sending = null;
    draw(upload.name);
  }
}

function send(upload) {
  upload.sending ??= transfer(upload);
  draw(upload.name);
  return upload.sending;
}

const sendAside = (upload) => send(upload).catch((error) => toast(error.code === "no-answer" ? words["uploaded-later"] : `${upload.file.name}: ${error.message}`));

/** An edit starts with these pictures, unless it was begun before. */
export function preset(name, ids) {
  if (!storage.get(name)) storage.set(name, ids.map((id) => ({ id, at: Date.now() })));
}

export const resume = () => uploads.forEach(sendAside);

/** The ids of a composer's pictures, once all have arrived. */
export async function uploaded(name) {
  for (const upload of pending(name)) if (uploads.has(upload)) await send(upload);
  return ready(name).map(({ id }) => id);
}

/** A tap on it takes the picture off. */
function tile(name, label, remove, ...content) {
  const takeOff = () => {
    remove();
    draw(name);
  };
  return square(label, takeOff, ...content);
}

function thumbnail(name, id) {
  const remove = () => storage.set(name, ready(name).filter((other) => other.id !== id));
  return tile(name, "", remove, image(id, "small", words["remove-picture"]), icon("x"));
}

function placeholder(upload) {
  const label = words[upload.sending ? "uploading" : "uploaded-later"];
  const node = tile(upload.name, label, () => uploads.delete(upload), icon(upload.sending ? "hourglass" : "wifi-off"));
  node.classList.add("uploading");
  return node;
}

function draw(name) {
  // A picture that waits for the connection is kept only in this page.
  guardClosing(uploads, uploads.size > 0);
  const row = rows.get(name);
  for (const node of row.querySelectorAll(".square")) node.remove();
  row.append(...ready(name).map(({ id }) => thumbnail(name, id)), ...pending(name).map(placeholder));
}

export function attachments(name) {
  function attach(file) {
    const upload = { name, campaign: campaign.id, file };
    uploads.add(upload);
    sendAside(upload);
  }
  rows.set(name, element("div", "attachments", ...fileButton(words.picture, attach, { picture: "image-plus" })));
  draw(name);
  return rows.get(name);
}
