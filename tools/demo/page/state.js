// What the demo has told this page: the overview of players and channels, and the messages.

export const state = { connected: false, overview: null, messages: new Map() };

export function applyUpdate(update) {
  if (update.first) state.messages.clear();
  state.connected = true;
  state.overview = update.overview;
  for (const id of update.removed) state.messages.delete(id);
  for (const message of update.written) state.messages.set(message.id, message);
}

export function userById(id) {
  const { players, bot } = state.overview;
  return [...players, bot].find((user) => user.id === id);
}

export function me() {
  return userById(state.overview.player);
}

export function channelById(id) {
  return state.overview.channels.find((channel) => channel.id === id);
}

export function channelOfKind(kind) {
  return state.overview.channels.find((channel) => channel.kind === kind);
}

export function channelLabel(channel) {
  return channel.kind === "dm" ? `@${channel.name}` : `#${channel.name}`;
}

/** Oldest first. */
export function messagesIn(channelId) {
  return [...state.messages.values()].filter((message) => message.channel === channelId);
}
