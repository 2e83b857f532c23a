// Compares today's types with those that a release declared.
import type { Value } from "../../fixtures/released/0.1.0/types/generated.js";

type Primitive = string | number | boolean | null | undefined;
type Platform = AbortSignal | Blob | Uint8Array | AsyncIterable<unknown>;
type Callable = (...args: never[]) => unknown;

/** The paths of the members and codes that `Old` has and `New` lacks. */
export type Lost<Old, New, Path extends string> = [Value] extends [Old]
  ? [Old] extends [New]
    ? never
    : Path
  : Old extends Primitive
    ? Old extends New
      ? never
      : `${Path}: ${Old}`
    : Old extends Platform | Callable
      ? Old extends New
        ? never
        : Path
      : Old extends readonly (infer Item)[]
        ? Lost<Item, Extract<New, readonly unknown[]>[number], `${Path}[]`>
        : Old extends { game: infer Game; board: unknown }
          ? LostMembers<Old, Extract<New, { game: Game }>, Path>
          : LostMembers<Old, Exclude<New, Primitive>, Path>;

type MemberOf<Type, Name> = Type extends unknown ? Type[Name & keyof Type] : never;
type LostMembers<Old, New, Path extends string> = {
  [Name in keyof Old & string]: [MemberOf<New, Name>] extends [never]
    ? `${Path}.${Name}`
    : Lost<Old[Name], MemberOf<New, Name>, `${Path}.${Name}`>;
}[keyof Old & string];

/** A released answer, with room for the codes and games that later releases add. */
type Open<Type> = [Value] extends [Type]
  ? Type
  : Type extends string
    ? string
    : Type extends { game: string; board: unknown }
      ? { game: string; board: unknown }
      : { [Name in keyof Type]: Open<Type[Name]> };

/** A caller's value must still be accepted. */
export type LostInput<Old, New, Path extends string> =
  Lost<Old, New, Path> | ([Old] extends [New] ? never : `${Path} is refused`);

/** An answer must not become optional, or of another type. */
export type LostOutput<Old, New, Path extends string> =
  Lost<Old, New, Path> | ([New] extends [Open<Old>] ? never : `${Path} has a new shape`);

type Answer<Call> = Call extends Callable ? Awaited<ReturnType<Call>> : never;
type Arguments<Call> = Call extends Callable ? Parameters<Call> : never;

/** A function must take the released arguments, and give the released answer. */
export type LostInFunction<Old, New, Path extends string> =
  | LostOutput<Answer<Old>, Answer<New>, Path>
  | (Arguments<Old> extends Readonly<Arguments<New>> ? never : `${Path} refuses its arguments`);

/** `toRequest` gives a request, which may come to allow more. */
export type LostInVerifier<Old, New> = {
  [Name in Exclude<keyof Old, "version"> & string]: Name extends "toRequest"
    ? Lost<Answer<Old[Name]>, Answer<MemberOf<New, Name>>, Name>
    : LostInFunction<Old[Name], MemberOf<New, Name>, Name>;
}[Exclude<keyof Old, "version"> & string];

export type Own<Type, Base> = Omit<Type, keyof Base>;

/** The compiler's error names what was lost. */
export type Nothing<Paths extends never> = Paths;
