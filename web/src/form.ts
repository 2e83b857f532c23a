/** Flat text fields, as forms, links and flags hold them. */
import { type Form, type Key, PATHS, ROLES, type Role } from "./generated.js";
import type { BetRequest } from "./types.js";

/**
 * Nests flat fields into a request, so that `mines` becomes `params.mines`. Values stay text: the
 * core parses them, and refuses unknown names.
 */
export function toRequest<Request = BetRequest>(form: Form): Request {
  const request: Record<string, unknown> = {};
  for (const [key, text] of Object.entries(form)) {
    if (text === undefined || text === "") continue;
    const [name = key, member] = Object.hasOwn(PATHS, key) ? PATHS[key as Key].split(".") : [];
    request[name] = member ? { ...(request[name] as object), [member]: text } : text;
  }
  return request as Request;
}

export function keyOfPath(path: string): Key | undefined {
  return (Object.keys(PATHS) as Key[]).find(
    (key) => path === PATHS[key] || path.startsWith(`${PATHS[key]}.`),
  );
}

export function pick(form: Form, keys: readonly Key[]): Form {
  return Object.fromEntries(keys.filter((key) => form[key]).map((key) => [key, form[key]]));
}

export function entries(form: Form): [Key, string][] {
  return Object.entries(form) as [Key, string][];
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function without(form: Form, keys: readonly Key[]): Form {
  return Object.fromEntries(entries(form).filter(([key]) => !keys.includes(key)));
}

export const PAIR_KEYS: readonly Key[] = ["serverSeed", "serverSeedHash", "clientSeed"];

export function keysOfRole(...roles: Role[]): Key[] {
  return (Object.keys(ROLES) as Key[]).filter((key) => roles.includes(ROLES[key]));
}
