/** The parts of the reports that are saved. */
import { Markup, markup, type Part } from "../markup.js";
import type { Messages } from "../messages/index.js";
import style from "../styles/document.css";

export function table(rows: readonly (readonly [name: Part, value: Part])[]): Markup {
  const cells = rows.map(([name, value]) => markup`<tr><th>${name}</th><td>${value}</td></tr>`);
  return markup`<table>${cells}</table>`;
}

export function list(items: readonly Part[]): Part {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

export interface Printable {
  t: Messages;
  title: string;
  body: Markup;
}

export { markup, style };

/** A self-contained HTML file, whose policy forbids scripts and requests. */
export function toHtml({ t, title, body }: Printable): string {
  return markup`<!doctype html>
<html lang="${t.tag}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${new Markup(style.trim())}</style></head>
<body>${body}</body></html>
`.text;
}
