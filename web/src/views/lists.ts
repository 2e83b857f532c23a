/** Editing the text of a list field from taps. */
import type { Key } from "../generated.js";
import type { Scene } from "./view.js";

export function items(text = ""): string[] {
  return text
    .normalize("NFKC")
    .split(/[\s,、;[\]]+/)
    .filter(Boolean);
}

export function numbers(text = ""): number[] {
  return items(text).map(Number);
}

export function groups(text = ""): number[][] {
  return text.normalize("NFKC").split("/").map(numbers);
}

export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** The text of `lists` with `item` toggled in list `index`. */
export function toggledInGroup(lists: number[][], index: number, item: number): string {
  const all = Array.from({ length: Math.max(lists.length, index + 1) }, (_, at) => lists[at] ?? []);
  const text = all
    .map((list, at) => (at === index ? toggled(list, item) : list).join(" "))
    .join(" / ");
  return text.replace(/[ /]+$/, "");
}

/**
 * The text of `moves` with `move` made at `step` and all later moves dropped. Tapping the last move
 * again removes it.
 */
export function movedTo(moves: number[], step: number, move: number): string {
  const isLast = moves.length === step + 1 && moves[step] === move;
  return [...moves.slice(0, step), ...(isLast ? [] : [move])].join(" ");
}

export function append({ form, edit }: Scene, key: Key, item: string): void {
  edit({ [key]: `${form[key]?.trim() ?? ""} ${item}`.trim() });
}

export function removeLast({ form, edit }: Scene, key: Key): void {
  edit({ [key]: form[key]?.replace(/[\s,]*([^\s,/]+|\/)[\s,]*$/, "") });
}

/** Whether the `bets` field has a stake on this place, such as `red` or `banker`. */
export function hasBet({ form }: Scene, place: string): boolean {
  return items(form.bets).some((bet) => bet.startsWith(`${place}:`));
}

/** The bets with a stake of 1 put on this place, or with its stake taken off. */
export function toggledBet(scene: Scene, place: string): string {
  const others = items(scene.form.bets).filter((bet) => !bet.startsWith(`${place}:`));
  return [...others, ...(hasBet(scene, place) ? [] : [`${place}:1`])].join(" ");
}
