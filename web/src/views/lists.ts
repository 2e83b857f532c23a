/** Editing the text of a list field from taps. */
import type { Key } from "../generated.js";
import type { Scene } from "./view.js";

export function numbers(scene: Scene, key: Key): number[] {
  return scene.lists(key).flat().map(Number);
}

export function groups(scene: Scene, key: Key): number[][] {
  return scene.lists(key).map((list) => list.map(Number));
}

function listsText(lists: (string | number)[][]): string {
  return lists
    .map((list) => list.join(" "))
    .join(" / ")
    .trim();
}

export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** The text of `lists` with `item` toggled in list `index`. */
export function toggledInGroup(lists: number[][], index: number, item: number): string {
  const all = Array.from({ length: Math.max(lists.length, index + 1) }, (_, at) => lists[at] ?? []);
  const text = listsText(all.map((list, at) => (at === index ? toggled(list, item) : list)));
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

export function removeLast(scene: Scene, key: Key): void {
  const lists = scene.lists(key);
  // An empty last list is a slash at the end, and goes first.
  if (lists.at(-1)?.pop() === undefined) lists.pop();
  scene.edit({ [key]: listsText(lists) });
}

/** Whether the `bets` field has a stake on this place, such as `red` or `banker`. */
export function hasBet(scene: Scene, place: string): boolean {
  return scene
    .lists("bets")
    .flat()
    .some((bet) => bet.startsWith(`${place}:`));
}

/** The bets with a stake of 1 put on this place, or with its stake taken off. */
export function toggledBet(scene: Scene, place: string): string {
  const others = scene
    .lists("bets")
    .flat()
    .filter((bet) => !bet.startsWith(`${place}:`));
  return [...others, ...(hasBet(scene, place) ? [] : [`${place}:1`])].join(" ");
}
