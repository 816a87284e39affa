// A picture over the whole screen. A tap on it switches between fitting the screen and twice that size.

import { dialogById } from "./dialog.js";
import { element } from "./dom.js";

const dialog = dialogById("enlarged");
const frame = dialog.querySelector(".frame");

export function enlarge(source, alt) {
  frame.classList.remove("zoomed");
  frame.replaceChildren(element("img", { src: source, alt }));
  dialog.showModal();
}

frame.addEventListener("click", () => frame.classList.toggle("zoomed"));
frame.addEventListener("keydown", (event) => {
  if (event.key === "Enter") frame.classList.toggle("zoomed");
});
