// Times, in the player's language and by the demo's clock, which may have been skipped ahead.

import { element } from "./dom.js";
import { me, state } from "./state.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
// By the letters of Discord's timestamps. R, the relative one, is worked out below.
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

export function now() {
  return Date.now() / 1000 + state.overview.skipped;
}

export function timeElement(seconds, style) {
  return element("time", { "data-seconds": seconds, "data-style": style }, timeText(seconds, style));
}

export function timeText(seconds, style, locale = me().locale) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(locale, STYLES[style]);
  const ahead = seconds - now();
  const [unit, length] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / length), unit);
}

export function refreshRelativeTimes() {
  for (const time of document.querySelectorAll("time[data-style=R]")) {
    const text = timeText(Number(time.dataset.seconds), "R");
    if (time.textContent !== text) time.textContent = text;
  }
}
