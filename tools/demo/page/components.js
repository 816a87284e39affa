// Elements for the parts of a message that message_view.py describes.

import { busyDuring, element } from "./dom.js";
import { emojiOf } from "./emoji.js";
import { enlarge } from "./enlarged.js";
import { drawMarkdown } from "./markdown.js";
import { chooseFrom } from "./menu.js";

const BUTTON_STYLES = { 1: "primary", 2: "plain", 3: "good", 4: "danger" };

/** `handlers` has those of `drawMarkdown`, `tap(customId, values)`, and the message's earlier `images`. */
export function drawParts(parts, handlers) {
  return parts.map((part) => DRAWERS[part.type](part, handlers));
}

const DRAWERS = {
  chat: (part) => element("div", { class: "text chat" }, part.text),
  text: (part, handlers) => element("div", { class: "text" }, drawMarkdown(part.lines, handlers)),
  row: (part, handlers) => element("div", { class: "row" }, drawParts(part.parts, handlers)),
  gallery: (part, handlers) => element("div", {}, part.pictures.map((one) => picture(one, handlers))),
  file: (part) => element("a", { href: part.source, download: part.name }, part.name),
  unknown: (part) => element("div", { class: "subtext" }, `The demo cannot draw component ${part.number}.`),
  container,
  button,
  select,
};

function container(part, handlers) {
  const made = element("div", { class: "container" }, drawParts(part.parts, handlers));
  if (part.accent != null) made.style.borderLeftColor = `#${part.accent.toString(16).padStart(6, "0")}`;
  return made;
}

function picture({ source, width, height, alt }, handlers) {
  // An image that is used again shows its old picture until the new one is ready, so nothing flickers.
  const image = Object.assign(handlers.images.shift() ?? new Image(), { src: source, width, height, alt });
  const made = element("button", { class: "picture", "data-key": "picture", onclick: () => enlarge(source, alt) }, image);
  made.style.setProperty("--shape", width / height);
  return made;
}

function button(part, handlers) {
  const properties = {
    class: `button ${BUTTON_STYLES[part.style]}`,
    "data-key": part.custom_id,
    disabled: part.disabled,
    onclick: () => busyDuring(made, handlers.tap(part.custom_id)),
  };
  const made = element("button", properties, emojiOf(part), element("span", { class: "label" }, part.label));
  return made;
}

function select(part, handlers) {
  const chosen = part.options.filter((option) => option.default).map((option) => option.label);
  const properties = {
    class: chosen.length ? "select" : "select empty",
    "data-key": part.custom_id,
    "aria-haspopup": "dialog",
    disabled: part.disabled,
    onclick: () => chooseFrom(part, (values) => busyDuring(made, handlers.tap(part.custom_id, values))),
  };
  const made = element("button", properties, element("span", { class: "label" }, chosen.join(", ") || part.placeholder));
  return made;
}
