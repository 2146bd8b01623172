import type { Offer, Preset, Setting } from '../../../engine/lobby.js';
import { phrase } from '../../../language/phrase.js';
import { figureNames } from '../rules/model.js';
import { shipClasses } from '../rules/ships.js';

const numbers = (...values: number[]): Offer[] => values.map((value) => ({ value }));

export const settings: readonly Setting[] = [
  { name: 'size', label: phrase('wars-setting-size'), offers: numbers(12, 13, 14, 15, 16, 17, 18, 19, 20) },
  {
    name: 'budget',
    label: phrase('wars-setting-budget'),
    offers: numbers(800, 1200, 1500, 2000, 2500, 3500, 5000),
  },
  {
    name: 'turnLimit',
    label: phrase('wars-setting-turn-limit'),
    offers: [...numbers(10, 12, 15, 20, 30, 40, 50), { value: 0, label: phrase('wars-offer-no-limit') }],
  },
  {
    name: 'friendlyFire',
    label: phrase('wars-setting-friendly-fire'),
    offers: [
      { value: true, label: phrase('wars-offer-on') },
      { value: false, label: phrase('wars-offer-off') },
    ],
  },
  { name: 'zones', label: phrase('wars-setting-zones'), offers: [], list: true },
  { name: 'prices.missile', label: phrase('wars-setting-missile'), offers: numbers(1, 2, 3, 5, 10) },
  { name: 'prices.fuel', label: phrase('wars-setting-fuel'), offers: numbers(0, 1, 2, 3, 5) },
  { name: 'prices.shield', label: phrase('wars-setting-shield'), offers: numbers(5, 10, 20, 30, 50) },
  ...shipClasses.flatMap((shipClass) =>
    figureNames.map((figure) => ({
      name: `classes.${shipClass}.${figure}`,
      label: phrase('wars-setting-class', { class: shipClass, figure }),
      offers: [],
    })),
  ),
];

export const presets: readonly Preset[] = [
  { name: 'classic', label: phrase('wars-preset-classic'), terms: {} },
  {
    name: 'skirmish',
    label: phrase('wars-preset-skirmish'),
    terms: { size: 12, budget: 1200, turnLimit: 12 },
  },
  { name: 'armada', label: phrase('wars-preset-armada'), terms: { size: 20, budget: 5000, turnLimit: 40 } },
];

/** The zones are close, so that the first shots come within a turn or two. */
export const practice = { size: 12, budget: 1200, turnLimit: 10, zones: ['A2:L4', 'A9:L11'] };
