import { once } from "node:events";
import { createServer } from "node:net";
import { refuse } from "@sidework/settings/refuse";

/** Ends the process with one sentence unless a server could listen there. */
export async function checkAddress(host: string, port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  await once(probe, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE") {
      refuse(`Port ${port} is taken: stop what is using it, or choose another with --port`);
    }
    if (code === "EACCES") refuse(`This user may not use port ${port}: choose another with --port`);
    refuse(`--host must be an address of this machine, such as 127.0.0.1, and ${host} is not`);
  });
  await once(probe.close(), "close");
}
