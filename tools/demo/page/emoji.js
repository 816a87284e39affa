// The emoji of a button, or of a menu's option.

import { element } from "./dom.js";

export function emojiOf({ emoji }) {
  return emoji && element("span", { class: "emoji", "aria-hidden": "true" }, emoji.name);
}
