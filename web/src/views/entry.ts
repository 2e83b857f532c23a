/** Controls that fill one field of the bet. */
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Key } from "../generated.js";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { append, removeLast } from "./lists.js";
import { chip, namedControls } from "./parts.js";
import type { Layer, Scene } from "./view.js";

/** Buttons that set a field to one of its choices. */
export function choices(scene: Scene, key: Key, words = scene.choicesOf(key)): TemplateResult {
  const { t, form, edit } = scene;
  const each = words.map((choice) =>
    chip(
      word(t, choice),
      () => edit({ [key]: form[key] === choice ? "" : choice }),
      form[key] === choice,
    ),
  );
  return namedControls(label(t, key), each);
}

export function undo(scene: Scene, key: Key): TemplateResult {
  return chip(scene.t.boards.undo, () => removeLast(scene, key));
}

/** Buttons that add a move to a list field, and one that removes the last move. */
export function moves(scene: Scene, key: Key, words = scene.choicesOf(key)): TemplateResult {
  const each = words.map((move) => chip(word(scene.t, move), () => append(scene, key, move)));
  return namedControls(label(scene.t, key), [each, scene.form[key] ? undo(scene, key) : nothing]);
}

/** For a result that is one figure. */
export function typedFigure(scene: Scene): Layer {
  return { controls: scene.field("claimed") };
}

/** A sum with no comma or space, which would split the `bets` field. `1,000` is a thousand. */
export function plainSum(typed: string): string {
  const text = typed.replace(/，/gu, ",").replace(/[\s/;]/g, "");
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) return text.replaceAll(",", "");
  return (text.includes(",") ? text.replace(/\.(?=.*,)/g, "") : text).replaceAll(",", ".");
}

export function stakeBox(
  name: string,
  stake: string,
  onInput: (stake: string, event: Event) => void,
): TemplateResult {
  const listener = (event: Event) =>
    onInput(plainSum((event.target as HTMLInputElement).value), event);
  // The box keeps what was typed for as long as that stands for the stake.
  const follow = (element?: Element) => {
    const box = element as HTMLInputElement | undefined;
    if (box && plainSum(box.value) !== stake) box.value = stake;
  };
  return html`<label class="field">
    <span>${name}</span>
    <input class="mono" inputmode="decimal" autocomplete="off" ${ref(follow)} @input=${listener} />
  </label>`;
}

export function stakeOn(scene: Scene, place: string): string {
  const bets = scene.lists("bets").flat();
  return bets.find((bet) => bet.startsWith(`${place}:`))?.slice(place.length + 1) ?? "";
}

/**
 * A box for the stake on each place of a table.
 * @param implied the stake of a place that must have one as soon as another does
 */
export function stakeBoxes(scene: Scene, implied: Record<string, string> = {}): TemplateResult {
  const places = scene.choicesOf("bets");
  const setStake = (changed: string) => (stake: string, event: Event) => {
    const stakes = places.map((place) => {
      const kept = stakeOn(scene, place) || (stake && implied[place]);
      return [place, place === changed ? stake : kept];
    });
    const bets = stakes.filter(([, sum]) => sum).map((bet) => bet.join(":"));
    scene.type(event, "bets", bets.join(" "));
  };
  const boxes = places.map((place) =>
    stakeBox(word(scene.t, place), stakeOn(scene, place), setStake(place)),
  );
  return html`<div class="fields stakes">${boxes}</div>`;
}
