import { range, sumBy } from 'es-toolkit/math';
import type { Checker } from '../../../engine/game.js';
import { accept } from '../../../engine/outcome.js';
import { heading, line, type Block, type Passage } from '../../../language/passage.js';
import { phrase, type Phrase, type Say } from '../../../language/phrase.js';
import type { Picture } from '../../../picture/picture.js';
import { readTrack } from '../record/track.js';
import { sectorKinds, type Sector, type Track } from '../rules/track.js';
import type { MapOptions } from './circuit.js';
import { drawTitle } from './header.js';
import { checkShape } from './layout/faults.js';
import { drawLegend, legendHeight } from './legend.js';
import { trackMap, trackName, trackNameToDraw } from './map.js';
import { margin, pictureWidth } from './sizes.js';

export const checker: Checker = {
  name: 'track',
  description: phrase('race-board-check-description'),
  check(written, say) {
    const read = readTrack(written);
    const track = read.ok ? checkShape(read.value) : read;
    return track.ok
      ? accept({ report: reportOn(track.value, say), picture: mapsOf(track.value, say) })
      : track;
  },
};

function reportOn(track: Track, say: Say): Passage {
  const { length, sectors, branches, corners, shape } = track;
  const feature = (name: string, items: readonly (Phrase | string | number)[]): Block =>
    line(say(items.length > 0 ? 'race-board-check-feature' : 'race-board-check-none', { name, items }));
  const cellsOf = (kind: Sector): number[] => range(0, length).filter((cell) => sectors[cell] === kind);
  const spans = branches.map(({ from, to }) => `${from}–${to}`);
  const bends = corners.map(({ at, arrows }) => phrase('race-board-check-corner', { at, arrows }));
  return [
    heading(trackName(track, say)),
    line(say('race-board-check-length', { cells: length })),
    ...sectorKinds.map((kind) => feature(say('race-sector', { value: kind }), cellsOf(kind))),
    feature(say('race-board-check-branches'), spans),
    feature(say('race-board-check-corners'), bends),
    line(say(shape ? 'race-board-check-shaped' : 'race-board-check-laid-out')),
  ];
}

/** One map above another, for each mode that the track has features for. */
function mapsOf(track: Track, say: Say): Picture {
  const variants: MapOptions[] = [{ track, mode: 'simple', sectors: sectorKinds }];
  if (track.branches.length > 0) variants.push({ track, mode: 'lanes', sectors: [] });
  if (track.corners.length > 0) variants.push({ track, mode: 'simulator', sectors: [] });
  const maps = variants.map((options) => ({ mode: options.mode, ...trackMap(options, say) }));
  const modes = variants.map(({ mode }) => phrase('race-mode', { value: mode }));
  return {
    width: pictureWidth,
    height: sumBy(maps, ({ height, circuit }) => height + legendHeight(circuit)) + margin,
    alt: say('race-board-check-alt', { track: trackName(track, say), cells: track.length, modes }),
    draw(pen) {
      for (const { mode, circuit, draw, height } of maps) {
        drawTitle(pen, say('race-mode', { value: mode }), trackNameToDraw(track, say));
        draw(pen);
        drawLegend(pen, circuit, height, say);
        pen.translate(0, height + legendHeight(circuit));
      }
    },
  };
}
