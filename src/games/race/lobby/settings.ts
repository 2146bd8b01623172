import { range } from 'es-toolkit/math';
import type { Offer, Preset, Setting } from '../../../engine/lobby.js';
import { phrase, type KeyTaking } from '../../../language/phrase.js';
import { mostLaps } from '../record/options.js';
import type { Tracks } from '../record/track.js';
import { modes, paces } from '../rules/options.js';
import { sectorKinds } from '../rules/track.js';
import { famousDrivers, plays } from './terms.js';

export function settingsFor(tracks: Tracks): Setting[] {
  const labelled = (values: readonly string[], key: KeyTaking<'value'>): Offer[] =>
    values.map((value) => ({ value, label: phrase(key, { value }) }));
  const builtIn = [...tracks.keys()].map((value) => ({
    value,
    label: phrase('race-board-track', { name: value }),
  }));
  const none = { value: 'none', label: phrase('race-none') };
  const onOrOff = [true, false].map((value) => ({ value, label: phrase(value ? 'race-on' : 'race-off') }));
  const sectors = labelled(sectorKinds, 'race-sector');
  const laps = range(1, mostLaps + 1).map((value) => ({ value }));
  const drivers = famousDrivers.map((text) => ({ value: text, label: phrase('race-as-it-is', { text }) }));
  return [
    { name: 'mode', label: phrase('race-setting-mode'), offers: labelled(modes, 'race-mode') },
    { name: 'energy', label: phrase('race-setting-energy'), offers: onOrOff },
    { name: 'laps', label: phrase('race-setting-laps'), offers: laps },
    { name: 'track', label: phrase('race-setting-track'), offers: builtIn },
    { name: 'sectors', label: phrase('race-setting-sectors'), offers: [...sectors, none], list: true },
    { name: 'pace', label: phrase('race-setting-pace'), offers: labelled(paces, 'race-pace') },
    { name: 'points', label: phrase('race-setting-points'), offers: [], list: true },
    { name: 'play', label: phrase('race-setting-play'), offers: labelled(plays, 'race-play') },
    { name: 'drivers', label: phrase('race-setting-drivers'), offers: drivers, list: true },
    {
      name: 'championship',
      label: phrase('race-setting-championship'),
      offers: [...builtIn, none],
      list: true,
    },
  ];
}

export function presetsFor(tracks: Tracks): Preset[] {
  const season = { championship: [...tracks.keys()].slice(0, 3), laps: 1 };
  return Object.entries({
    classic: {},
    sprint: { laps: 1 },
    energy: { energy: true },
    lanes: { mode: 'lanes' },
    'lanes-energy': { mode: 'lanes', energy: true },
    simulator: { mode: 'simulator' },
    manager: { play: 'manager' },
    teams: { play: 'teams' },
    championship: season,
    'team-championship': { ...season, play: 'teams' },
  }).map(([name, terms]) => ({ name, label: phrase('race-preset', { name }), terms }));
}
