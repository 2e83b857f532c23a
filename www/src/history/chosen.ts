/** The files and folders that the user has chosen. No two have one name. */
import type { Input } from "../../../web/src/audit/sources.js";

export class ChosenInputs {
  list: Input[] = [];
  /** Those that the last choice replaced. One may have been another file of the same name. */
  replaced: Input[] = [];

  /** A file that is chosen again has most likely been edited, so it keeps its place and columns. */
  add(inputs: Input[]): void {
    const earlier = [...this.list];
    this.replaced = [];
    for (const input of inputs) {
      const index = this.list.findIndex((old) => old.name === input.name && earlier.includes(old));
      const old = this.list[index];
      if (old) {
        this.list[index] = { ...input, columns: old.columns };
        this.replaced.push(old);
      } else {
        this.#append(input);
      }
    }
  }

  #append(input: Input): void {
    let name = input.name;
    for (let copy = 2; this.list.some((other) => other.name === name); copy++)
      name = `${input.name} (${copy})`;
    this.list.push({ ...input, name });
  }

  restore(old: Input): void {
    this.replaced = this.replaced.filter((other) => other !== old);
    this.#append(old);
  }

  remove(input: Input): void {
    [this.list, this.replaced] = [this.list.filter((other) => other !== input), []];
  }
}
