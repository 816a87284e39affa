// Elements for the Markdown trees that markdown.py makes.

import { element } from "./dom.js";
import { channelById, channelLabel, userById } from "./state.js";
import { timeElement } from "./times.js";

/** `handlers` has `goTo(channel, message)` and `beginCommand(name)`. */
export function drawMarkdown(nodes, handlers) {
  return nodes.map((node) => DRAWERS[node.type](node, handlers));
}

const DRAWERS = {
  text: (node) => node.text,
  code: (node) => element("code", {}, node.text),
  line: (node, handlers) => element("div", { class: "line" }, drawMarkdown(node.children, handlers)),
  subtext: (node, handlers) => element("div", { class: "subtext" }, drawMarkdown(node.children, handlers)),
  element: (node, handlers) => element(node.tag, { start: node.start }, drawMarkdown(node.children, handlers)),
  time: (node) => timeElement(Number(node.seconds), node.style ?? "f"),
  user: (node) => element("span", { class: "mention" }, `@${userById(node.id)?.name ?? "unknown"}`),
  channel: (node, handlers) => link("mention", nameOfChannel(node.id), () => handlers.goTo(node.id)),
  command: (node, handlers) => link("mention", `/${node.name}`, () => handlers.beginCommand(node.name)),
  link(node, handlers) {
    const follow = () => handlers.goTo(node.channel, node.message);
    if (node.bare) return link("mention", `${nameOfChannel(node.channel)} › message`, follow);
    return link("link", drawMarkdown(node.children, handlers), follow);
  },
};

function nameOfChannel(id) {
  const channel = channelById(id);
  return channel ? channelLabel(channel) : "#unknown";
}

function link(className, content, follow) {
  function onclick(event) {
    event.preventDefault();
    follow();
  }
  return element("a", { class: className, href: "#", onclick }, content);
}
