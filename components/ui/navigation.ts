/** Keeps the page to which a form leads from replacing one that the person has chosen since. */

let linksFollowed = 0;
let isLoadingPage = false;

/** Gives a function that says whether the person has since followed a link or gone back. */
export function watchForLeaving(): () => boolean {
  const [links, address] = [linksFollowed, location.pathname];
  return () => linksFollowed !== links || location.pathname !== address;
}

export function noteLinkFollowed(): void {
  linksFollowed += 1;
}

/** Loads a page anew, unless a link is followed before it arrives. */
export function loadPage(href: string): void {
  isLoadingPage = true;
  addEventListener("pageshow", () => (isLoadingPage = false), { once: true });
  location.assign(href);
}

/** The router cannot cancel a page that is loading. Only loading another one does. */
export function followLink(href: string, event: { preventDefault: () => void }): void {
  noteLinkFollowed();
  if (!isLoadingPage) return;
  event.preventDefault();
  location.assign(href);
}
