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

export const MOLE = markup`<path d="M4 22V12a8 8 0 0 1 16 0v10z" fill="#8a5a36"/>
<circle cx="9" cy="11" r="1.2" fill="#111"/><circle cx="15" cy="11" r="1.2" fill="#111"/>
<ellipse cx="12" cy="15" rx="2.6" ry="1.8" fill="#ff9aa8"/><path d="M10.6 17.4h2.8V20h-2.8z" fill="#fff"/>`;

export const HOLE = markup`<ellipse cx="12" cy="18" rx="10" ry="4" fill="#4b3a2c"/>`;

export const SNAKE = markup`<path d="M3 20c7 2 16 1 16-4S6 14 6 9s6-5 10-4" fill="none" stroke="#7be07b"
stroke-width="3.4" stroke-linecap="round"/>
<circle cx="17.5" cy="5.5" r="3" fill="#7be07b"/><circle cx="18" cy="4.6" r=".8" fill="#111"/>`;

/** A gem with no colour of its own. It takes any fill. */
export const PLAIN_GEM = markup`<path d="M7 4h10l5 6-10 11L2 10z"/>
<path d="M7 4l2 6h6l2-6zM9 10l3 11 3-11z" fill="#fff" opacity=".45"/>`;

export const THROWS = {
  rock: markup`<path d="M3 16l2-8 7-4 8 4 2 9-6 4H7z" fill="#7d8597"/><path d="M5 8l6 4 9-4-8-4z" fill="#aab2c6"/>`,
  paper: markup`<path d="M5 2h10l5 5v15H5z" fill="#fff" stroke="#7d8597"/>
<path d="M8 11h9M8 14h9M8 17h6" stroke="#7d8597"/>`,
  scissors: markup`<g fill="none" stroke-width="2" stroke-linecap="round">
<path d="M6 2l10 14M18 2 8 16" stroke="#7d8597"/>
<g stroke="#e5484d"><circle cx="6.5" cy="19" r="3"/><circle cx="17.5" cy="19" r="3"/></g>
</g>`,
};

const EYES = markup`<circle cx="9.3" cy="11" r="1" fill="#111"/><circle cx="14.7" cy="11" r="1" fill="#111"/>`;
const MUZZLE = markup`<path d="M10 14h4l-2 2.4z" fill="#111"/>`;

export const ANIMALS = {
  lion: markup`<circle cx="12" cy="12" r="11" fill="#a8551a"/><circle cx="12" cy="12.5" r="7" fill="#f0b24d"/>${EYES}${MUZZLE}`,
  cheetah: markup`<g fill="#f3c969"><circle cx="5" cy="5" r="3"/><circle cx="19" cy="5" r="3"/><circle cx="12" cy="13" r="9"/></g>
<path d="M9 6h.1M12 7h.1M15 6h.1M5.5 14h.1M18.5 14h.1M8 18h.1M16 18h.1" stroke="#5b3a10" stroke-width="1.6"
stroke-linecap="round"/>${EYES}${MUZZLE}`,
  elephant: markup`<g fill="#7d8597"><circle cx="5" cy="10" r="5"/><circle cx="19" cy="10" r="5"/></g>
<path d="M10 16a6.5 6.5 0 1 1 4 0v7h-4z" fill="#aab2c6"/>${EYES}`,
  crocodile: markup`<path d="M1 11h11a4 4 0 0 1 8-1l3 2v7H1z" fill="#3f9b4f"/>
<path d="m1 15 2 2 2-2 2 2 2-2 2 2 2-2 2 2 2-2" fill="none" stroke="#fff"/><circle cx="16" cy="10" r="1.1" fill="#111"/>`,
  rhino: markup`<path d="M2 14l9-5 6-1 3-4 2 6v10H6a4 4 0 0 1-4-4z" fill="#8f97aa"/>
<path d="M3 13 3 3l5 8zm6-3 1-4 2 3z" fill="#e8dcc0"/><circle cx="14" cy="13" r="1" fill="#111"/>`,
  penguin: markup`<ellipse cx="12" cy="12.5" rx="9" ry="10.5" fill="#2b3350"/><ellipse cx="12" cy="14" rx="6" ry="7.5" fill="#fff"/>
${EYES}<path d="M10 13h4l-2 3z" fill="#ff9f1c"/>`,
};
