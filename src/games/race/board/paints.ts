import { theme } from '../../../picture/palette.js';
import type { Sector } from '../rules/track.js';

export const paints = {
  gravel: '#b39a6b',
  stones: '#947c52',
  road: '#343b4d',
  sideRoad: '#49536d',
  marking: '#78829e',
  edge: '#dfe4f0',
  kerb: '#e23d3d',
  arrow: theme.gold,
  ink: theme.background,
} as const;

export const sectorPaints: Readonly<Record<Sector, string>> = {
  pit: '#2468d4',
  crash: '#c92f35',
  boost: '#b86a00',
  shortcut: '#8a45d6',
};
