/** Preloaded into a server: prints the port of every connection that it opens. */
import { subscribe } from "node:diagnostics_channel";

subscribe("net.client.socket", ({ socket }) => {
  socket.once("connect", () => socket.remotePort && console.log(`dialled ${socket.remotePort}`));
});
