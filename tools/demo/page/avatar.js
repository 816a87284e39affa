// The round picture beside a name.

import { element } from "./dom.js";
import { state } from "./state.js";

const HUE_STEP = 57; // It spreads six players around the colour wheel.

export function avatar(user) {
  if (user === state.overview.bot) return element("img", { class: "avatar", src: "/page/crown.svg", alt: "" });
  const [initial] = user.name;
  const made = element("span", { class: "avatar", "aria-hidden": "true" }, initial);
  made.style.background = `hsl(${Number(user.id) * HUE_STEP} 50% 34%)`;
  return made;
}
