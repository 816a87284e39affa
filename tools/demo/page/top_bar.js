// The bar above the chat: where the visitor is, who they are, and the shortcuts to the games.

import { avatar } from "./avatar.js";
import { badge } from "./badge.js";
import { busyDuring, element } from "./dom.js";
import { openDrawer } from "./drawer.js";
import { act } from "./socket.js";
import { channelLabel, me, state } from "./state.js";

const [menuButton, title, status, switchButton, meButton, shortcuts] = [
  "#open-sidebar", "#title strong", "#status", "#switch-pane", "#me", "#shortcuts",
].map((selector) => document.querySelector(selector));

/** A narrow screen shows the `front` channel, and has a button to the one `behind` it. */
export function drawTopBar({ front, behind, goTo }) {
  const { channels } = state.overview;
  const unread = channels.some((channel) => channel.unread && channel !== front && channel !== behind);
  title.textContent = channelLabel(front);
  if (status.textContent !== statusText()) status.textContent = statusText();
  fill(menuButton, "☰", badge({ unread }));
  fill(switchButton, behind.kind === "dm" ? "DM" : "Channel", badge(behind));
  switchButton.onclick = () => goTo(behind.id);
  fill(meButton, avatar(me()), element("bdi", { class: "label" }, me().name));
  meButton.ariaLabel = `You are ${me().name}. Change player`;
}

export function drawShortcuts(showAnswer) {
  const buttons = state.overview.shortcuts.map(({ name, label }) => {
    async function onclick({ currentTarget }) {
      const reply = await busyDuring(currentTarget, act("shortcut", { name }));
      if (reply) showAnswer(reply);
    }
    return element("button", { class: "button", onclick }, label);
  });
  shortcuts.replaceChildren(...buttons);
}

function statusText() {
  if (!state.connected) return "The demo has stopped";
  return state.overview.bot.running ? "Simulated chat" : "The bot is offline…";
}

function fill(button, ...children) {
  button.replaceChildren(...children.filter(Boolean));
}

meButton.addEventListener("click", openDrawer);
