import { modes } from '../../src/games/race/rules/options.js';
import { tracks } from '../race/helpers.js';
import { computerRace } from '../race/tracks/races.js';

const races = 200;
const cars = 4;

/** Three-lap races of four computer drivers, on every built-in track and in every mode. */
export function run() {
  const rows = [...tracks.keys()].flatMap((track) => modes.map((mode) => measure(track, mode)));
  return { races, cars, rows };
}

function measure(track: string, mode: string) {
  const played = Array.from({ length: races }, (_, race) =>
    figuresOf(computerRace({ track, mode }, cars, `${track} ${mode} ${race}`)),
  );
  const mean = (name: string) =>
    Number((played.reduce((sum, race) => sum + race[name], 0) / races).toFixed(2));
  return { track, mode, ...Object.fromEntries(Object.keys(played[0]).map((name) => [name, mean(name)])) };
}

function figuresOf(scenes) {
  const [pole] = scenes[0].before.toMove;
  const { before, after } = scenes.at(-1);
  const incidents = scenes.flatMap(({ events }) => events.flatMap((event) => event.incidents));
  const offs = incidents.filter(({ kind, success }) => kind === 'off' || (kind === 'crash' && !success));
  return {
    rounds: before.round,
    poleWins: Number(after.cars.find(({ place }) => place === 1)?.seat === pole),
    offsPerCar: offs.length / cars,
    retired: after.cars.filter(({ status }) => status === 'retired').length / cars,
  };
}
