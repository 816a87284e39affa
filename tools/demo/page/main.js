// The page's parts, put together, and which channels are open. The address keeps them across a reload.

import { drawClock } from "./bot_controls.js";
import { showRefusal } from "./notices.js";
import { Pane } from "./pane.js";
import { whenNotPressed } from "./presses.js";
import { drawSidebar } from "./sidebar.js";
import { connect } from "./socket.js";
import { applyUpdate, channelById, channelOfKind, state } from "./state.js";
import { refreshRelativeTimes } from "./times.js";
import { drawShortcuts, drawTopBar } from "./top_bar.js";

const CLOCK_TICK_MS = 1000;

const address = new URLSearchParams(location.search);
const serverPane = new Pane(document.querySelector("#server-pane"), goTo);
const dmPane = new Pane(document.querySelector("#dm-pane"), goTo);
let serverChannelId = address.get("channel");
let dmInFront = address.get("front") === "dm";

function goTo(channelId, message) {
  const channel = channelById(channelId);
  if (!channel) {
    showRefusal("That channel is gone, or is not yours to see.");
    return;
  }
  dmInFront = channel.kind === "dm";
  if (!dmInFront) serverChannelId = channel.id;
  draw();
  if (message) (dmInFront ? dmPane : serverPane).pointAt(message);
}

function showShortcutsAnswer(reply) {
  goTo(reply.channel);
  serverPane.showAnswer(reply);
}

function draw() {
  const server = channelById(serverChannelId) ?? channelOfKind("channel");
  const dm = channelOfKind("dm");
  const [front, behind] = dmInFront ? [dm, server] : [server, dm];
  document.body.classList.toggle("dm-in-front", dmInFront);
  serverPane.show(server);
  dmPane.show(dm);
  drawTopBar({ front, behind, goTo });
  drawSidebar(front, goTo);
  drawTimes();
  saveAddress({ player: state.overview.player, channel: server.id, front: front.kind });
}

function drawTimes() {
  refreshRelativeTimes();
  drawClock();
}

function saveAddress(fields) {
  const search = `?${new URLSearchParams(fields)}`;
  if (search !== location.search) history.replaceState(null, "", search);
}

function onceLoaded(change) {
  return () => state.overview && whenNotPressed(change);
}

connect({
  player: () => state.overview?.player ?? address.get("player") ?? "",
  onUpdate(update) {
    applyUpdate(update);
    if (update.first) drawShortcuts(showShortcutsAnswer);
    draw();
  },
  onClose() {
    state.connected = false;
    if (state.overview) draw();
  },
});
setInterval(onceLoaded(drawTimes), CLOCK_TICK_MS);
// Either of these can bring unread messages into view.
addEventListener("resize", onceLoaded(draw));
document.addEventListener("visibilitychange", onceLoaded(draw));
