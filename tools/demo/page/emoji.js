// The emoji of a button, or of a menu's option.

import { element } from "./dom.js";

export function emojiOf({ emoji }) {
  if (emoji?.source) return element("img", { class: "emoji", src: emoji.source, alt: "" });
  return emoji && element("span", { class: "emoji", "aria-hidden": "true" }, emoji.name);
}
