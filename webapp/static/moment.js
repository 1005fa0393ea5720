// A day and a time, as the story and a sheet's history show them.

import { language } from "./telegram.js";

const dayAndTime = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
const clock = new Intl.DateTimeFormat(language, dayAndTime);

export const moment = (seconds) => clock.format(seconds * 1000);
