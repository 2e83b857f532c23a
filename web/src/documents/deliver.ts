/** Saving and printing, without the network. */
import { render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { timestamp } from "../text.js";
import { type Printable, style, toHtml } from "./markup.js";

const REVOKE_MS = 60_000;

/** A file name made of these words and the time, with nothing that a file system could refuse. */
export function datedName(words: (string | undefined)[], date: Date, extension: string): string {
  const name = [...words, timestamp(date).replace(":", "")].filter(Boolean).join("-");
  return `${name.replace(/[^\w-]+/g, "-")}.${extension}`;
}

export function saveFile(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_MS);
}

export function htmlFile(name: string, printable: Printable): File {
  return new File([toHtml(printable)], name, { type: "text/html" });
}

/** Whether the system has a share sheet that takes files of this kind. */
export function canShare(extension: string): boolean {
  const type = extension === "json" ? "application/json" : `text/${extension}`;
  return navigator.canShare?.({ files: [new File([""], `a.${extension}`, { type })] }) ?? false;
}

/** Says whether the file went anywhere. The user may close the sheet. */
export function shareFile(file: File): Promise<boolean> {
  return navigator.share({ files: [file] }).then(
    () => true,
    () => false,
  );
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
  // Through lit-html, a page with Trusted Types needs no second policy.
  render(unsafeHTML(body.text), view.document.body);
  view.addEventListener("afterprint", () => setTimeout(() => frame.remove(), REVOKE_MS));
  view.print();
}
