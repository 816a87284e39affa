// The sidebar's lists: the channels, the players, and the current player's language and name.

import { avatar } from "./avatar.js";
import { badge } from "./badge.js";
import { busyDuring, element, replaceChildren } from "./dom.js";
import { closeDrawer } from "./drawer.js";
import { act } from "./socket.js";
import { channelLabel, me, state } from "./state.js";

const nameInput = document.querySelector("#name");

export function drawSidebar(openChannel, goTo) {
  const { channels, players, locales } = state.overview;
  const channelButtons = channels.map((channel) => channelButton(channel, channel === openChannel, goTo));
  replaceChildren(document.querySelector("#channels"), channelButtons);
  replaceChildren(document.querySelector("#players"), players.map(playerButton));
  replaceChildren(document.querySelector("#locales"), locales.map(localeButton));
  if (document.activeElement !== nameInput) nameInput.value = me().name;
}

function channelButton(channel, isOpen, goTo) {
  const properties = {
    class: `entry ${channel.kind}`,
    "data-key": channel.id,
    "aria-current": isOpen,
    onclick() {
      closeDrawer();
      goTo(channel.id);
    },
  };
  const label = element("span", { class: "label" }, channelLabel(channel));
  const notes = [channel.kind === "dm" && note("DM"), channel.archived && note("archived")];
  return element("button", properties, label, notes, badge(channel));
}

function playerButton(player) {
  const properties = {
    class: "entry",
    "data-key": player.id,
    "aria-pressed": String(player === me()),
    onclick() {
      closeDrawer();
      busyDuring(document.querySelector("#me"), act("become", { player: player.id }));
    },
  };
  const label = element("bdi", { class: "label" }, player.name);
  return element("button", properties, avatar(player), label, player.moderator && note("moderator"), badge(player));
}

function localeButton(locale) {
  const { language } = new Intl.Locale(locale);
  const properties = {
    lang: locale,
    "data-key": locale,
    "aria-pressed": String(locale === me().locale),
    onclick: () => changeProfile({ locale }),
  };
  return element("button", properties, new Intl.DisplayNames(locale, { type: "language" }).of(language));
}

function changeProfile(change) {
  busyDuring(document.querySelector("#me"), act("profile", change));
}

function note(text) {
  return element("small", {}, text);
}

nameInput.addEventListener("change", () => changeProfile({ name: nameInput.value }));
