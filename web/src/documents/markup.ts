/** HTML as text, for reports that are saved. Every value is escaped unless it is markup itself. */
import type { Messages } from "../messages/index.js";
import style from "../styles/document.css";

class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function toText(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(toText).join("");
  if (part === false || part === null || part === undefined) return "";
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, next, index) => text + toText(parts[index - 1]) + next));
}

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

export { style };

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
