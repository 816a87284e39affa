// One open channel: its title, its messages and its message box.

import { Composer } from "./composer.js";
import { element } from "./dom.js";
import { showRefusal } from "./notices.js";
import { request } from "./socket.js";
import { channelLabel, me, messagesIn } from "./state.js";
import { Timeline } from "./timeline.js";

const HIGHLIGHT = [{ background: "#e9a23b55" }, { background: "transparent" }];
const HIGHLIGHT_MS = 2000;
const WELCOMES = {
  channel: "Tap a game above to play the computer, or / below for the commands. The menu makes you another player.",
  thread: "The thread begins here.",
  dm: "Your direct messages with the bot. Once you are in a game, your hand is here too.",
};

export class Pane {
  #root;
  #timeline;
  #composer;
  #shown = {};

  /** `goTo(channel, message)` follows a link. */
  constructor(root, goTo) {
    root.append(document.querySelector("#pane").content.cloneNode(true));
    const showAnswer = (reply) => this.showAnswer(reply);
    const beginCommand = (name) => this.#composer.begin(`/${name} `);
    this.#root = root;
    this.#timeline = new Timeline(root, { goTo, showAnswer, beginCommand });
    this.#composer = new Composer(root, showAnswer);
  }

  show(channel) {
    const messages = messagesIn(channel.id);
    const isAnotherPlayer = this.#shown.player !== me().id;
    if (isAnotherPlayer || this.#shown.channel !== channel.id) this.#open(channel);
    if (isAnotherPlayer) this.#composer.clear();
    this.#root.querySelector(".pane-title").textContent = channelLabel(channel);
    this.#composer.setChannel(channel);
    this.#timeline.show(messages);
    if (channel.unread && this.#root.offsetParent && !document.hidden) {
      request("read", { channel: channel.id, message: messages.at(-1).id });
    }
  }

  /** Bring the answer to a command or a tap into view. One with controls stays there as others arrive. */
  showAnswer({ message }) {
    const article = this.#timeline.articleOf(message);
    if (!article) return;
    if (article.querySelector(".row, .thinking")) this.#timeline.scrolling.keepInView(article);
    else this.#timeline.scrolling.toEnd();
    const isTyping = document.activeElement.closest(".composer, dialog, #sidebar");
    if (!isTyping && !article.contains(document.activeElement)) article.focus({ preventScroll: true });
  }

  pointAt(message) {
    const article = this.#timeline.articleOf(message);
    if (!article) {
      showRefusal("That message has been deleted.");
      return;
    }
    this.#timeline.scrolling.keepInView(article);
    article.focus({ preventScroll: true });
    article.animate(HIGHLIGHT, HIGHLIGHT_MS);
  }

  #open(channel) {
    this.#shown = { player: me().id, channel: channel.id };
    this.#timeline.show([]);
    this.#timeline.scrolling.toEnd();
    const welcome = [element("strong", {}, channelLabel(channel)), element("p", {}, WELCOMES[channel.kind])];
    this.#root.querySelector(".welcome").replaceChildren(...welcome);
  }
}
