/** Which addresses of an LMS the server will use. */

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

/** Plain HTTP is for an LMS on this machine, where nobody can read it on the way. */
export function isSecure(url: URL): boolean {
  if (url.username || url.password) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url));
}

/** An LMS elsewhere has no reason to send the server to a port of its own machine. */
export function mayBeNamedBy(lmsAddress: string, address: string): boolean {
  const url = URL.parse(address);
  return url !== null && isSecure(url) && (!isLoopback(url) || isLoopback(new URL(lmsAddress)));
}
