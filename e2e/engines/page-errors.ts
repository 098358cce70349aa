/**
 * WebKitGTK's driver gives no console and runs no script ahead of a page's own. So a proxy adds one
 * to every page, which keeps its errors where they outlast a reload and need no connection.
 */
import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";

const WATCHER = `<script>{
  sessionStorage.pageErrors ??= "";
  const note = (error) => (sessionStorage.pageErrors += location.pathname + ": " + error + "\\n");
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(event.effectiveDirective + " refused " + event.blockedURI),
  );
  console.error = (...parts) => note(parts.join(" "));
  document.currentScript.remove();
}</script>`;

export const pageErrorsIn = (driver) => driver.executeScript("return sessionStorage.pageErrors");

export async function watchingProxyTo(serverUrl) {
  const { hostname, port } = new URL(serverUrl);
  const proxy = createServer((asked, reply) => {
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const passed = request({ hostname, port, path: asked.url, method: asked.method, headers });
    passed.on("error", () => reply.destroy());
    passed.on("response", async (answer) => {
      const isPage = answer.headers["content-type"]?.startsWith("text/html");
      if (isPage) delete answer.headers["content-length"];
      reply.writeHead(answer.statusCode, answer.headers);
      if (isPage) reply.end((await text(answer)).replace("<head>", `<head>${WATCHER}`));
      else answer.pipe(reply);
    });
    asked.pipe(passed);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    stop: () => proxy.close().closeAllConnections(),
  };
}
