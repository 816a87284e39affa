// The message box. A command is one line of text, whether it was typed, pasted or put together by taps.

import { busyDuring } from "./dom.js";
import { showRefusal } from "./notices.js";
import { act } from "./socket.js";
import { channelLabel } from "./state.js";
import { Suggestions } from "./suggestions.js";

export class Composer {
  #form;
  #input;
  #commandsButton;
  #suggestions;
  #channel;

  constructor(pane, showAnswer) {
    this.#form = pane.querySelector(".composer");
    this.#input = this.#form.querySelector("input");
    this.#commandsButton = this.#form.querySelector(".commands");
    this.#suggestions = new Suggestions(pane, this.#input, (line) => this.begin(line));
    this.#input.addEventListener("input", () => this.#onChange());
    this.#input.addEventListener("click", () => this.#onChange());
    this.#commandsButton.addEventListener("click", () => this.begin(this.#input.value ? "" : "/"));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(showAnswer);
    });
    this.clear();
  }

  setChannel(channel) {
    if (this.#channel !== channel.id) this.#suggestions.close();
    this.#channel = channel.id;
    this.#input.placeholder = this.#input.ariaLabel = `Message ${channelLabel(channel)}`;
  }

  begin(line) {
    this.#setText(line);
    // On a touch screen the focus would bring up a keyboard, which covers the suggestions.
    if (matchMedia("(pointer: fine)").matches) this.#input.focus();
  }

  clear() {
    this.#setText("");
  }

  #setText(text) {
    this.#input.value = text;
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#onChange();
  }

  #onChange() {
    const isEmpty = !this.#input.value;
    this.#commandsButton.textContent = isEmpty ? "/" : "✕";
    this.#commandsButton.ariaLabel = isEmpty ? "Commands" : "Clear";
    this.#suggestions.update(this.#channel, this.#input.value);
  }

  async #send(showAnswer) {
    const text = this.#input.value;
    if (!text.trim()) {
      showRefusal("There is nothing to send. Type a message, or / for the commands.");
      return;
    }
    this.clear();
    const reply = await busyDuring(this.#form, act("send", { channel: this.#channel, text }));
    if (reply) showAnswer(reply);
    else if (!this.#input.value) this.#setText(text);
  }
}
