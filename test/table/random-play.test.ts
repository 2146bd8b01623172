import { expect, it } from 'vitest';
import { seededDice } from '../../src/engine/dice.js';
import { clear, ready, setAutopilot } from '../../src/table/orders/presses.js';
import { resume } from '../../src/table/turns/pauses.js';
import { leftServer, resign, takeSeat } from '../../src/table/turns/substitutes.js';
import { extend, force, offerDraw, pause, replace, undo } from '../../src/table/votes/powers.js';
import { ann, bob, cat, channel, Club, dan, day, moderator, refusalOf } from '../support/table.js';

const openings = [
  (club: Club) => club.battle([ann, bob, cat]),
  (club: Club) => club.race({ energy: true }, [ann, bob, cat]),
  (club: Club) => club.race({ energy: true, mode: 'lanes', pace: 'turns', play: 'teams' }),
  (club: Club) => club.race({ mode: 'simulator', pace: 'turns' }),
];
const texts = ['ready', 'pass', 'rest', 'burst, burst', 'always rest', 'up', 'cancel', '1 fighter', 'oops'];
const seeds = Array.from({ length: 12 }, (_, seed) => seed);

it.each(seeds)('never stalls, whatever people do and in whatever order: seed %i', (seed) => {
  const dice = seededDice(String(seed), 0, 0);
  const any = <Item>(items: readonly Item[]) => items[dice.roll(items.length) - 1] as Item;
  const club = new Club();
  const match = (openings[seed % openings.length] ?? any(openings))(club);
  const { table, id } = match;
  const anyone = () => any([ann, bob, cat, dan]);
  const anyHost = () => any([ann, moderator]);
  const often = [
    () => refusalOf(match.send(anyone(), any(texts))),
    () => refusalOf(ready(table, match.press(anyone()))),
    () => club.wait(day),
    () => refusalOf(resume(table, id, anyone(), channel)),
  ];
  const seldom = [
    () => clear(table, match.press(anyone())),
    () => setAutopilot(table, match.press(anyone()), any(['always', 'this-turn', null] as const)),
    () => pause(table, id, anyHost()),
    () => extend(table, id, anyHost()),
    () => force(table, id, anyHost(), club.now),
    () => undo(table, id, anyHost()),
    () => replace(table, id, anyHost(), anyone().name, any([dan, null])),
    () => takeSeat(table, id, anyone(), dice.roll(3)),
    () => offerDraw(table, id, anyone()),
    () => resign(table, id, anyone()),
    () => leftServer(table, id, anyone().id),
  ];

  for (let count = 0; count < 80 && match.game.status !== 'finished'; count++) {
    any(dice.roll(4) === 1 ? seldom : often)();
    if (dice.roll(3) === 1) continue;
    club.settle();
    if (match.game.status !== 'running') continue;
    expect(match.waitingFor).not.toEqual([]);
    expect(match.deadline).toBeGreaterThan(club.now);
  }
  resume(table, id, moderator, channel);
  club.settle();
  match.leaveToComputer();
});
