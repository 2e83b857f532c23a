/** Saving and printing, without the network. */
import { timestamp } from "../text.js";
import { type Printable, style, toHtml } from "./markup.js";

const REVOKE_MS = 60_000;

/** A file name made of these words and the time, with nothing that a file system could refuse. */
export function datedName(words: (string | undefined)[], date: Date, extension: string): string {
  const name = [...words, timestamp(date).replace(":", "")].filter(Boolean).join("-");
  return `${name.replace(/[^\w-]+/g, "-")}.${extension}`;
}

export function saveFile(name: string, type: string, parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_MS);
}

export function saveDocument(name: string, printable: Printable): void {
  saveFile(name, "text/html", [toHtml(printable)]);
}

/** Prints from a hidden frame, so that the host page is left out and left alone. */
export function printDocument({ t, title, body }: Printable): void {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.title = title;
  frame.tabIndex = -1;
  frame.style.cssText = "position:fixed;width:0;height:0;border:0";
  const view = frame.contentWindow as Window & typeof globalThis;
  // A constructed sheet is the one kind of style that no Content Security Policy forbids.
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(style);
  view.document.adoptedStyleSheets = [sheet];
  view.document.documentElement.lang = t.tag;
  view.document.title = title;
  view.document.body.innerHTML = body.text;
  view.addEventListener("afterprint", () => setTimeout(() => frame.remove(), REVOKE_MS));
  view.print();
}
