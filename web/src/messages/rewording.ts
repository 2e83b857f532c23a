/** Laying some messages over a whole set of them. */
import { verifierError, wrongType } from "../errors.js";

/** A list is replaced whole. A message that takes values may also be given as plain text. */
export type PartOf<Value> = Value extends (...values: never[]) => string
  ? Value | string
  : Value extends string | readonly unknown[]
    ? Value
    : { [Name in keyof Value]?: PartOf<Value[Name]> };

const kindOf = (value: unknown) =>
  Array.isArray(value) ? "array" : value === null ? "null" : typeof value;

/** @throws if `part` has a name or a kind of value that `whole` does not */
export function reworded(whole: unknown, part: unknown, path: string): unknown {
  if (part === undefined) return whole;
  if (typeof whole === "function" && typeof part === "string") return () => part;
  if (kindOf(part) !== kindOf(whole)) throw wrongType(path, kindOf(whole), part);
  if (kindOf(whole) !== "object") return part;
  const members = { ...(whole as Record<string, unknown>) };
  for (const [name, value] of Object.entries(part as object)) {
    const field = `${path}.${name}`;
    if (!Object.hasOwn(members, name)) throw verifierError({ code: "unknown_field", field });
    members[name] = reworded(members[name], value, field);
  }
  return members;
}
