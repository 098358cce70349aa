import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands before the test's own server or PostgreSQL, as a network that can fail. */
export async function relayTo(url) {
  const target = new URL(url);
  const sockets = new Set();
  const relay = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const { port } = relay.address();
  return {
    url: Object.assign(new URL(target), { hostname: "127.0.0.1", port }).href,
    cut() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
    mend: () => once(relay.listen(port, "127.0.0.1"), "listening"),
  };
}
