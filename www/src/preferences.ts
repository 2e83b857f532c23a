/** Language and theme: the only things that the page stores. */
import { chooseLanguage, type Language } from "../../web/src/messages/index.js";

const chosen = new Map<string, string>();
export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Storage throws where a browser blocks it; the choice then lasts until the page closes. */
function stored(name: string): string | null {
  try {
    return chosen.get(name) ?? localStorage.getItem(`shuffle-verifier:${name}`);
  } catch {
    return null;
  }
}

export function prefer(name: "language" | "theme", value: string): void {
  chosen.set(name, value);
  try {
    localStorage.setItem(`shuffle-verifier:${name}`, value);
  } catch {}
}

export function language(): Language {
  return chooseLanguage([stored("language"), ...navigator.languages]);
}

export function isDark(): boolean {
  const theme = stored("theme");
  return theme ? theme === "dark" : darkScheme.matches;
}
