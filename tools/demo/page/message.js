// One message: who wrote it and when, its parts, and the note under a private one.

import { avatar } from "./avatar.js";
import { drawParts } from "./components.js";
import { busyDuring, element, replaceChildren } from "./dom.js";
import { act } from "./socket.js";
import { me, state, userById } from "./state.js";
import { timeElement } from "./times.js";

/** `handlers` has those of `drawMarkdown`, and `showAnswer(reply)`. */
export function drawMessage(article, message, handlers) {
  async function tap(control, values) {
    const reply = await busyDuring(article, act("tap", { message: message.id, control, values }));
    if (reply) handlers.showAnswer(reply);
  }
  const author = userById(message.author);
  const images = [...article.querySelectorAll(".picture img")];
  const body = element(
    "div",
    { class: "body" },
    heading(author, message),
    element("div", { class: "parts", lang: me().locale }, drawParts(message.parts, { ...handlers, tap, images })),
    message.thinking && element("div", { class: "thinking" }, `${author.name} is thinking…`),
    message.private && privacyNote(message),
  );
  article.classList.toggle("private", message.private);
  article.classList.toggle("mentions-me", message.mentions.includes(me().id));
  replaceChildren(article, [avatar(author), body]);
}

function heading(author, message) {
  const tag = author === state.overview.bot && element("span", { class: "tag" }, "BOT");
  return element("header", {}, element("bdi", {}, author.name), tag, timeElement(message.time, "t"));
}

function privacyNote(message) {
  const onclick = () => act("dismiss", { message: message.id });
  const dismiss = element("button", { class: "link", "data-key": "dismiss", onclick }, "Dismiss");
  return element("footer", {}, "Only you can see this · ", dismiss);
}
