/** Pages that answer an LMS. They are plain HTML, since a page of Next cannot choose its status. */

const STYLE = `
:root { color-scheme: light dark; }
body {
  margin: 0;
  background: light-dark(#fcfbf8, #17181b);
  color: light-dark(#211f1b, #e7e5df);
  font: 1.0625rem/1.5 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
main { max-width: 39rem; margin: auto; padding: clamp(1.5rem, 8vh, 4rem) 1rem; }
h1, h2 { font-family: Georgia, serif; font-weight: 600; line-height: 1.2; }
h1 { margin-top: 0; font-size: clamp(1.6rem, 6vw, 2.25rem); }
h2 { margin: 2rem 0 0; font-size: 1.25rem; }
a { color: light-dark(#2a4bb3, #a3b8ff); }
.cause {
  padding: 0.75rem 1rem;
  border-left: 3px solid light-dark(#ab2a20, #ff9e92);
  background: light-dark(#fcefec, #33201e);
}
.button {
  display: inline-block;
  padding: 0.6rem 1.4rem;
  border-radius: 6px;
  background: light-dark(#2a4bb3, #a3b8ff);
  color: light-dark(#ffffff, #12172b);
  font-weight: 600;
  text-decoration: none;
}
:focus-visible { outline: 2px solid light-dark(#2a4bb3, #a3b8ff); outline-offset: 2px; }`;

/** Both arguments are HTML. */
export const plainPage = (title: string, body: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="/icon.svg">
<title>${title} · Toolwright</title>
<style>${STYLE}</style>
</head>
<body><main>${body}</main></body>
</html>`;

export const pageResponse = (page: string, status = 200, headers = {}): Response =>
  new Response(page, {
    status,
    headers: {
      "Cache-Control": "no-store",
      "Content-Type": "text/html; charset=utf-8",
      ...headers,
    },
  });
