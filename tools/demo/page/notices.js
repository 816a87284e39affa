// Short notes at the top of the screen, above all the reason why something was refused.

import { element } from "./dom.js";

const SHOWN_MS = { refusal: 7000, news: 3000 };
const MOST_SHOWN = 3;
const notices = document.querySelector("#notices");

export function showRefusal(text) {
  show(text, "refusal");
}

export function showNews(text) {
  show(text, "news");
}

function show(text, kind) {
  const notice = element("p", { class: kind }, text);
  notices.append(notice);
  if (notices.children.length > MOST_SHOWN) notices.firstElementChild.remove();
  setTimeout(() => notice.remove(), SHOWN_MS[kind]);
}
