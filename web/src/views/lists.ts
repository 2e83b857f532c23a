/** Editing the text of a list field from taps. */
import type { Key } from "../generated.js";
import type { Scene } from "./view.js";

export function numbers(scene: Scene, key: Key): number[] {
  return scene.lists(key).flat().map(Number);
}

export function listsText(lists: (string | number)[][]): string {
  return lists
    .map((list) => list.join(" "))
    .join(" / ")
    .trim();
}

export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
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

/** How many moves the player can have made: none after the one that lost. */
export function mostMoves({ report }: Scene, made: number): number {
  return report.payout?.outcome === "lost" ? made : made + 1;
}
