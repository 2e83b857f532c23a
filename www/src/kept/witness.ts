/** One kept hash on show, and as a link or a file to send to a witness. */
import { html, type TemplateResult } from "lit-html";
import { datedName, saveFile } from "../../../web/src/documents/deliver.js";
import { facts, revealed } from "../../../web/src/element/inputs.js";
import { label } from "../../../web/src/messages/describe.js";
import { timeText } from "../../../web/src/text.js";
import { button } from "../../../web/src/views/parts.js";
import { linkBase } from "../navigation.js";
import type { Page } from "../tool.js";
import { type KeptHash, toFragment, toJson } from "./format.js";

export function dateOf({ p }: Page, { date, importedOn }: KeptHash): string {
  return importedOn ? p.kept.importedDate(timeText(date), timeText(importedOn)) : timeText(date);
}

export function keptFacts(page: Page, kept: KeptHash): TemplateResult {
  const { t, p } = page;
  const values: [string, string][] = [
    [label(t, "serverSeedHash"), kept.serverSeedHash],
    [label(t, "clientSeed"), kept.clientSeed],
    [p.kept.nextHash, kept.nextHash],
  ];
  const rows = values.filter(([, text]) => text);
  return facts([
    [p.kept.date, dateOf(page, kept)],
    ...rows.map(([name, text]): [string, unknown] => [name, revealed(text)]),
  ]);
}

function fileOf(hashes: KeptHash[]): File {
  const [only] = hashes;
  const words = hashes.length === 1 ? ["hash", only?.serverSeedHash.slice(0, 8)] : ["hashes"];
  const name = datedName(["kept", ...words], new Date(), "json");
  return new File([toJson(hashes)], name, { type: "application/json" });
}

export function exportButtons({ t, copier }: Page, title: string, hashes: KeptHash[]): unknown {
  return copier.fileButtons(
    t,
    title,
    "json",
    () => fileOf(hashes),
    () => toJson(hashes),
  );
}

export function witnessButtons({ t, p, copier }: Page, kept: KeptHash): TemplateResult {
  return html`
    ${copier.linkButton(t, p.kept.copyLink, `${linkBase()}#${toFragment(kept)}`)}
    ${button(p.kept.saveFile, () => saveFile(fileOf([kept])))}`;
}
