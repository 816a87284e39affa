// A channel's messages on the page. Only those that have changed are drawn again.

import { element } from "./dom.js";
import { drawMessage } from "./message.js";
import { Scrolling } from "./scrolling.js";
import { me, state } from "./state.js";

export class Timeline {
  #list;
  #handlers;
  #drawn = new Map(); // by id: the article, and the message that it shows
  #names = "";

  constructor(root, handlers) {
    this.#list = root.querySelector(".messages");
    this.#handlers = handlers;
    this.scrolling = new Scrolling(root.querySelector(".timeline"), root.querySelector(".newer"));
  }

  show(messages) {
    const names = namesAndLanguage();
    const wanted = new Set(messages.map((message) => message.id));
    const hasNew = messages.some((message) => !this.#drawn.has(message.id));
    for (const [id, { article }] of this.#drawn) {
      if (wanted.has(id)) continue;
      article.remove();
      this.#drawn.delete(id);
    }
    for (const message of messages) {
      const drawn = this.#drawn.get(message.id) ?? this.#append(message.id);
      if (drawn.message !== message || names !== this.#names) drawMessage(drawn.article, message, this.#handlers);
      drawn.message = message;
    }
    this.#names = names;
    this.scrolling.adjust();
    if (hasNew) this.scrolling.noteNewMessage();
  }

  articleOf(id) {
    return this.#drawn.get(id)?.article;
  }

  #append(id) {
    const drawn = { article: element("article", { "data-id": id, tabindex: -1 }) };
    this.#list.append(drawn.article);
    this.#drawn.set(id, drawn);
    return drawn;
  }
}

/** All that a message's look depends on, apart from the message. */
function namesAndLanguage() {
  const { players, channels } = state.overview;
  return JSON.stringify([me().locale, [...players, ...channels].map((one) => one.name)]);
}
