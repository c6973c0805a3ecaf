import type { Size } from '../../viewport/camera';
import { FOOTER, RULER } from '../paint/grid';

/** What the rulers and margins take of the canvas, along each axis. */
const FRAME = RULER + 32;
const SIDE = { least: 250, most: 380 };
const BELOW = { least: 170, most: 420 };
/** Panels below a narrower picture stand above each other, and so need more height. */
const NARROW = 560;

export interface Arrangement {
  readonly side: 'right' | 'below';
  /** The panels' width or height, in pixels. */
  readonly size: number;
}

/** Puts the panels where the picture comes out larger, and gives them the room that it leaves. */
export function arrangePanels(room: Size, picture: Size): Arrangement {
  const scaleIn = (width: number, height: number): number =>
    Math.min((width - FRAME) / picture.width, (height - FRAME - FOOTER) / picture.height);
  const leastBelow = Math.min(room.width < NARROW ? 260 : BELOW.least, room.height * 0.45);
  const beside = scaleIn(room.width - SIDE.least, room.height);
  const above = scaleIn(room.width, room.height - leastBelow);
  const within = (spare: number, least: number, most: number): number =>
    Math.floor(Math.min(Math.max(spare, least), most));
  return beside > above && room.width >= NARROW
    ? {
        side: 'right',
        size: within(room.width - FRAME - beside * picture.width, SIDE.least, SIDE.most),
      }
    : {
        side: 'below',
        size: within(room.height - FRAME - FOOTER - above * picture.height, leastBelow, BELOW.most),
      };
}
