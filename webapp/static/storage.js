// What the phone keeps through a reload: text that is not sent yet, and a tap whose fate is unknown.

import { user } from "./telegram.js";

// Several people may share a browser.
const PREFIX = `kostyor:${user.id}:`;
// Well within the time for which the server remembers a tap's key.
const KEPT_FOR = 14 * 24 * 3600 * 1000;

const values = new Map();

/** A browser may forbid storage, or run out of it. Things then last until the app is closed. */
function stored(work) {
  try {
    work(localStorage);
  } catch (error) {
    console.warn(error);
  }
}

export const get = (name) => values.get(name);

/** Each value whose name opens with `start`, by its name. */
export const under = (start) => Object.fromEntries([...values].filter(([name]) => name.startsWith(start)));

export function set(name, value) {
  values.set(name, value);
  stored((storage) => storage.setItem(PREFIX + name, JSON.stringify({ at: Date.now(), value })));
}

export function drop(name) {
  values.delete(name);
  stored((storage) => storage.removeItem(PREFIX + name));
}

stored((storage) => {
  for (const key of Object.keys(storage).filter((each) => each.startsWith(PREFIX))) {
    const { at, value } = JSON.parse(storage.getItem(key));
    if (Date.now() - at < KEPT_FOR) values.set(key.slice(PREFIX.length), value);
    else storage.removeItem(key);
  }
});
