/** The files and folders that the user has chosen. No two have one name. */
import type { Input } from "../audit/inputs.js";

export class ChosenInputs {
  list: Input[] = [];
  /** Those that the last choice replaced. One may have been another file of the same name. */
  replaced: Input[] = [];

  /** A file that is chosen again has most likely been edited, so it keeps its place and columns. */
  add(inputs: Input[]): void {
    const earlier = new Map(this.list.map((old, index) => [old.name, index]));
    const added: Input[] = [];
    this.replaced = [];
    for (const input of inputs) {
      const index = earlier.get(input.name) ?? -1;
      const old = this.list[index];
      earlier.delete(input.name);
      if (old) {
        this.list[index] = { ...input, columns: old.columns };
        this.replaced.push(old);
      } else {
        added.push(input);
      }
    }
    this.#append(added);
  }

  #append(inputs: Input[]): void {
    const taken = new Set(this.list.map(({ name }) => name));
    for (const input of inputs) {
      let name = input.name;
      for (let copy = 2; taken.has(name); copy++) name = `${input.name} (${copy})`;
      taken.add(name);
      this.list.push({ ...input, name });
    }
  }

  restore(old: Input): void {
    this.replaced = this.replaced.filter((other) => other !== old);
    this.#append([old]);
  }

  remove(input: Input): void {
    [this.list, this.replaced] = [this.list.filter((other) => other !== input), []];
  }
}
