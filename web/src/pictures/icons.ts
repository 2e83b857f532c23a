/** The pictures on tiles and cards, each in a square of 24. All are our own. */
import { type Markup, markup } from "../markup.js";
import type { Box } from "./picture.js";
import { centreOf, placed } from "./shapes.js";

export function icon(shapes: Markup, box: Box, size: number): Markup {
  const [x, y] = centreOf(box);
  return placed(x - size / 2, y - size / 2, shapes, size / 24);
}

export const GEM = markup`<path d="M7 4h10l5 6-10 11L2 10z" fill="#19b682"/>
<path d="M7 4l2 6h6l2-6zM9 10l3 11 3-11z" fill="#7fe9c3"/>
<path d="M2 10h20" stroke="#0d8a61" stroke-width=".7"/>`;

export const MINE = markup`<path d="M12 2v20M2 12h20M5 5l14 14M19 5 5 19" stroke="#2b0b10"
stroke-width="2" stroke-linecap="round"/>
<circle cx="12" cy="12" r="7" fill="#2b0b10"/>
<circle cx="9.7" cy="9.7" r="1.8" fill="#fff"/>`;

export const KEY = markup`<g fill="none" stroke="#d99400" stroke-width="2.6" stroke-linecap="round">
<circle cx="6.5" cy="12" r="4"/>
<path d="M11 12h11M17 12v4M21.5 12v3"/>
</g>`;

export const APPLE = markup`
<path d="M12 7C6 3 2 8 4 15c2 7 6 7 8 6 2 1 6 1 8-6 2-7-2-12-8-8z" fill="#9b4dca"/>
<path d="M12 7c0-3 2-5 5-5 0 3-2 5-5 5z" fill="#4c9a2a"/>
<path d="m9 11 6 6m0-6-6 6" stroke="#fff" stroke-width="1.8" stroke-linecap="round"/>`;

export const EGG = markup`<path d="M12 1C7 1 4 10 4 15a8 8 0 0 0 16 0c0-5-3-14-8-14z" fill="#d99400"/>
<path d="m6 13 3 3 3-4 3 4 3-3" fill="none" stroke="#fff" stroke-width="1.4"/>`;

export const CHICKEN = markup`<path d="M14 5c-1-3 2-4 2-2 1-2 4 0 2 2z" fill="#e5484d"/>
<path d="M3 8c3 4 7 4 9 2-1-7 8-7 8-1 1 7-3 10-8 10S3 15 3 8z" fill="#fff"/>
<path d="m20 7 3 1.5-3 1.5z" fill="#ffb224"/>
<path d="M10 19v3m4-3v3" stroke="#ffb224" stroke-width="1.5"/>
<circle cx="17" cy="8" r="1" fill="#222"/>`;

export const CAR = markup`<rect x="4.5" y="4" width="15" height="4" rx="1" fill="#111"/>
<rect x="4.5" y="15" width="15" height="4" rx="1" fill="#111"/>
<rect x="6" y="1" width="12" height="22" rx="4" fill="#ff6369"/>
<path d="M8 14h8l-1 4H9zM9 5h6l1 3H8z" fill="#dff3ff"/>`;

export const FLAG = markup`<path d="M5 2v20" stroke="#fff" stroke-width="2"/>
<path d="M6 3h15v10H6z" fill="#fff"/>
<path d="M6 3h5v5H6zm10 0h5v5h-5zm-5 5h5v5h-5z" fill="#222"/>`;

/** Suits are paths, because a font may lack them or draw them as emoji. They take any fill. */
export const SUITS = {
  H: markup`<path d="M12 22C5 16 2 12 2 8a5 5 0 0 1 10-1 5 5 0 0 1 10 1c0 4-3 8-10 14z"/>`,
  D: markup`<path d="M12 1l9 11-9 11-9-11z"/>`,
  S: markup`<path d="M12 1C6 7 2 10 2 14a4.6 4.6 0 0 0 9 1l-2 8h6l-2-8a4.6 4.6 0 0 0 9-1
c0-4-4-7-10-13z"/>`,
  C: markup`<circle cx="12" cy="6.5" r="5"/><circle cx="6" cy="14" r="5"/>
<circle cx="18" cy="14" r="5"/><path d="M12 8l3 15H9z"/><circle cx="12" cy="12" r="3"/>`,
};
