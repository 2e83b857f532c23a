/** The colours that follow the theme. A game's own colours, such as a gem's, are in its picture. */

/** The same values as in styles/theme.css, for pictures that stand alone. */
export const LIGHT = {
  surface: "#fff",
  sunken: "#f1f3f8",
  tile: "#f1f3f8",
  text: "#171b26",
  muted: "#535c70",
  border: "#d9deea",
  accent: "#3451d1",
  "on-accent": "#fff",
  pass: "#0b6b43",
  fail: "#b7202e",
  warn: "#815200",
  outline: "#858ea3",
  "pass-soft": "#e6f6ee",
  "fail-soft": "#fdeced",
  "warn-soft": "#fff4d9",
};

export type Palette = typeof LIGHT;

export const DARK: Palette = {
  surface: "#191d2a",
  sunken: "#252b3c",
  tile: "#252b3c",
  text: "#eceff7",
  muted: "#aab2c6",
  border: "#333a50",
  accent: "#9bb0ff",
  "on-accent": "#10131c",
  pass: "#62dba3",
  fail: "#ff9aa0",
  warn: "#f5c867",
  outline: "#737d98",
  "pass-soft": "#12291f",
  "fail-soft": "#34191e",
  "warn-soft": "#2f2611",
};

/** For a picture inside the element, whose colours a host page may set. */
export const THEMED = Object.fromEntries(
  Object.keys(LIGHT).map((name) => [name, `var(--${name})`]),
) as Palette;
