/** The dark theme that every picture shares. Areas are flat, which keeps PNGs small and quick to encode. */
export const theme = {
  background: '#0a0f1e',
  panel: '#141c33',
  line: '#2a3659',
  text: '#f2f5fc',
  muted: '#9fadcf',
  gold: '#ffd54a',
  danger: '#ff5252',
} as const;

/** Each is bright on the background, and takes lettering in the background's colour. */
export const colours = {
  red: '#ff6257',
  blue: '#45a8ff',
  yellow: '#ffdd3c',
  green: '#35d461',
  purple: '#a578ff',
  orange: '#ff9a26',
  cyan: '#4ff0ee',
  pink: '#ff6fcf',
  white: '#f2f2f2',
  lime: '#c9ff85',
  brown: '#b98d68',
  teal: '#1fa396',
} as const;

const inOrder = Object.values(colours);

/** The colour of the seat with this index, counted from 0. After twelve they come round again. */
export function seatColour(index: number): string {
  return inOrder[index % inOrder.length] ?? theme.text;
}

/** The colour that lies `share` (0 to 1) of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
