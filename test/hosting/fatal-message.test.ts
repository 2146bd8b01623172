import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { battleIn, install } from './install.js';

/** Stands in for a fault in a game's reader: the process dies as soon as this word is looked up. */
const trap = `
  const { vocabulary } = await import(${JSON.stringify(new URL('../../dist/games/star-wars/orders/grammar/words.js', import.meta.url))});
  const { meaningOf } = vocabulary;
  vocabulary.meaningOf = (word) => (word === 'poison' ? process.kill(process.pid, 'SIGKILL') : meaningOf(word));
`;

test.each(['a direct message', 'a kept text'])(
  '%s that has killed the bot is set aside, and its sender is told',
  async (kind) => {
    const { sandbox, turnpost } = await install();
    const file = join(turnpost.folder, 'trap.mjs');
    writeFileSync(file, trap);
    const start = () => turnpost.start({ env: { NODE_OPTIONS: `--import ${file}` } });
    const bot = await start();
    const { ann, thread, salvo, playTurn } = await battleIn(sandbox);
    await ann.ask(salvo(3).text);

    let question;
    if (kind === 'a direct message') {
      ann.dm('poison');
    } else {
      // A form from the set-up is late, so its text is kept unread.
      const form = await ann.command(thread, 'order');
      question = await ann.submit({ ...form, customId: '1:form:1:0:0:whole' }, 'poison');
      ann.press(question, 'Use for this turn').catch(() => undefined);
    }
    expect((await bot.ended).signal).toBe('SIGKILL');

    const again = await start();
    const answer = await (question
      ? ann.press(question, 'Use for this turn')
      : ann.waitFor(ann.dms, 'Not saved'));
    expect(answer.content).toContain('I have set it aside');
    await again.stop();
    await start();
    expect((await playTurn()).content).toContain(salvo(3).worded);
    expect(ann.sees(ann.dms).filter(({ content }) => content.includes('set it aside'))).toHaveLength(
      question ? 0 : 1,
    );
  },
);
