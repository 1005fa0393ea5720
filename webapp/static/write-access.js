// A closed app is reached only by a private message, which the person must allow.

import * as storage from "./storage.js";
import { ask, initData, user } from "./telegram.js";

/** Whoever declines is left in peace for as long as the storage remembers the question. */
export function askForWriteAccess() {
  if (!initData || user.allows_write_to_pm || storage.get("asked-to-write")) return;
  if (ask("web_app_request_write_access")) storage.set("asked-to-write", true);
}
