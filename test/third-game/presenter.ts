import { placesText } from '../../src/engine/post.js';
import type { Presenter } from '../../src/engine/presenter.js';
import { heading, line, table, type Passage } from '../../src/language/passage.js';
import type { Say } from '../../src/language/phrase.js';
import { letter } from '../../src/picture/lettering.js';
import { lineChart } from '../../src/picture/line-chart.js';
import { seatColour } from '../../src/picture/palette.js';
import { rounds, signs, type Position, type Shown, type Sign } from './rules.js';

export const presenter: Presenter<Position, Sign, Shown> = {
  turnName: (round, say) => say('rps-round', { round }),
  summary: ({ events }, say) =>
    events.map(({ seat, sign, wins }) => line(say(wins ? 'rps-wins' : 'rps-sign', { sign }), seat)),
  tally: ({ after }, say) => scores(after, say),
  board: ({ after: { players } }) => ({
    width: 800,
    height: 200,
    alt: players.map(({ seat, score }) => `${seat}: ${score}`).join(', '),
    draw(pen) {
      for (const [index, { seat, score }] of players.entries()) {
        const style = { colour: seatColour(index), align: 'center', maxWidth: 360 } as const;
        letter(pen, seat, 200 + 400 * index, 50, { ...style, size: 40 });
        letter(pen, String(score), 200 + 400 * index, 130, { ...style, size: 90 });
      }
    },
  }),

  hint: (_position, _seat, say) => say('rps-hint'),
  echo: (_position, _seat, sign, say) => [line(say('rps-sign', { sign }))],
  menu: (_position, _seat, _saved, _topic, say) => ({
    prompt: say('rps-prompt'),
    choices: signs.map((sign) => ({ key: sign, label: say('rps-sign', { sign }), text: sign })),
  }),
  onePress: true,

  rulebook: (say) => [[heading(say('rps-title')), line(say('rps-rules', { rounds }))]],

  standings: (position, result, say) => [
    ...placesText(result, say).map((place) => line(place)),
    ...scores(position, say),
  ],
  statistics: () => [],
  chart: (turns, say) =>
    lineChart({
      title: say('rps-score'),
      alt: say('rps-chart'),
      stepName: say('rps-rounds'),
      firstStep: 0,
      scale: 'amounts',
      series: turns[0].before.players.map(({ seat }, index) => ({
        name: seat,
        colour: seatColour(index),
        values: [0, ...turns.map(({ after }) => after.players[index].score)],
      })),
    }),
};

function scores({ players }: Position, say: Say): Passage {
  return [table([['', say('rps-score')], ...players.map(({ seat, score }) => [seat, String(score)])])];
}
