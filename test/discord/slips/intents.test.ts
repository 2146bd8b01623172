import { expect, test } from 'vitest';
import { startBlankBot } from '../../support/faults.js';
import { startDuel } from '../../support/play.js';
import { droppedIn, formText } from './screen.js';

test('the echo and the form show an intent’s cells, which Keep both does not draw again', async () => {
  const duel = await startDuel(await startBlankBot());
  const { ann, bob } = duel;
  await duel.turn([ann, 'station H4; cruiser E5 A3'], [bob, 'cruiser H8']);
  await ann.ask('CR1 fire E6');

  const echo = await ann.ask('all fire at CR1 x2');
  const cells = /ST1\W+stays on H4, fires (\w+ \w+)/.exec(echo.content)[1];
  expect(echo.content).toContain('CR2 cannot fire there: it is out of reach.');
  expect(droppedIn(echo)).toEqual(['CR1 fires E6']);

  const both = await ann.press(echo, 'Keep both');
  expect(both.content).toContain(`fires ${cells}`);
  expect(await formText(ann, duel)).toContain(`ST1 fire ${cells}`);
});
