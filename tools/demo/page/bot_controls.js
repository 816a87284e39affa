// The sidebar's controls that no real chat has: skipping the clock, and restarting the bot.

import { busyDuring } from "./dom.js";
import { closeDrawer } from "./drawer.js";
import { showNews } from "./notices.js";
import { act } from "./socket.js";
import { now, timeText } from "./times.js";

export function drawClock() {
  document.querySelector("#clock").textContent = timeText(now(), "f", "en");
}

async function order(button, type, fields, news) {
  closeDrawer();
  if (await busyDuring(button, act(type, fields))) showNews(news);
}

for (const button of document.querySelectorAll("#skips button")) {
  const seconds = Number(button.dataset.seconds);
  button.addEventListener("click", () => order(button, "skip", { seconds }, `Skipped ${button.textContent}.`));
}

const restart = document.querySelector("#restart");
restart.addEventListener("click", () => order(restart, "restart", {}, "The bot was killed, and is back."));
