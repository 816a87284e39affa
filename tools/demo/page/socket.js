// The websocket to the demo. A request is sent at most once, and always ends in a reply or a refusal.

import { showRefusal } from "./notices.js";
import { whenNotPressed } from "./presses.js";

const RECONNECT_MS = 2000;
const NOT_CONNECTED = "Not sent: the page has no connection to the demo. Is it still running?";
const CUT_OFF = "The connection broke before an answer came. See whether anything changed before you try again.";

const awaitingReply = new Map();
let socket;
let lastId = 0;

/** `player` is a function, since a reconnection must keep whoever the visitor is by then. */
export function connect({ player, onUpdate, onClose }) {
  socket = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams({ player: player() })}`);
  socket.addEventListener("message", ({ data }) => whenNotPressed(() => {
    const event = JSON.parse(data);
    if (event.type === "update") onUpdate(event);
    else settle(event.id, event);
  }));
  socket.addEventListener("close", () => whenNotPressed(() => {
    for (const id of awaitingReply.keys()) settle(id, { refusal: CUT_OFF });
    onClose();
    setTimeout(() => connect({ player, onUpdate, onClose }), RECONNECT_MS);
  }));
}

/** For what the visitor did. Gives the reply, or shows the refusal and gives null. */
export async function act(type, fields) {
  const reply = await request(type, fields);
  if (!reply.refusal) return reply;
  showRefusal(reply.refusal);
  return null;
}

/** For what the page does by itself. The reply may hold a `refusal`. */
export function request(type, fields = {}) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ refusal: NOT_CONNECTED });
  const id = ++lastId;
  // Half of an emoji, as a length limit can leave behind, is not valid in the JSON that the demo reads.
  const wellFormed = (key, value) => (typeof value === "string" ? value.toWellFormed() : value);
  socket.send(JSON.stringify({ type, id, ...fields }, wellFormed));
  return new Promise((resolve) => awaitingReply.set(id, resolve));
}

function settle(id, reply) {
  awaitingReply.get(id)(reply);
  awaitingReply.delete(id);
}
