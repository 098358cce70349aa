import type { Reply } from "./http";

class Markup {
  constructor(readonly text: string) {}
}

function escaped(value: unknown): string {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(escaped).join("");
  return String(value ?? "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = (parts: TemplateStringsArray, ...values: unknown[]) =>
  new Markup(String.raw({ raw: parts }, ...values.map(escaped)));

export function page(title: string, content: Markup): Reply {
  const { text } = html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width" />
      <link rel="icon" href="data:," />
      <title>${title}</title>
      <style>
        body {
          font: 1rem/1.5 system-ui;
          margin: 0.5rem;
        }
        h1 {
          font-size: 1.25rem;
        }
        iframe {
          box-sizing: border-box;
          width: 100%;
          height: 80vh;
          border: 1px solid gray;
        }
        th,
        td {
          padding-right: 1rem;
          text-align: left;
        }
      </style>
      <h1>${title}</h1>
      ${content}
    </html>`;
  return { status: 200, headers: { "content-type": "text/html; charset=utf-8" }, body: text };
}
