// How answers take the place of a private message, whatever the views hold.
import { Events, MessageFlags } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { Responder } from '../../../src/discord/incoming/responder.js';
import { Screens } from '../../../src/discord/incoming/screens.js';
import { voiceOf } from '../../../src/discord/layout/text.js';
import { refuse } from '../../../src/engine/outcome.js';
import { line } from '../../../src/language/passage.js';
import { button, row, select, setUp } from '../../sandbox/tiny-bot.js';
import { catalogues } from '../../support/library.js';
import { everRead, filesOf } from '../../support/screen.js';

const laidOut = MessageFlags.Ephemeral | MessageFlags.IsComponentsV2;
const typesOf = ({ layout }) => layout?.map(({ type }) => type);
const altOf = ({ layout }) => layout.find(({ items }) => items)?.items[0].description;

const plain = (name: string) => ({
  text: [line(name)],
  controls: [row(button('Tap', name)), row(select('menu', 'Item'))],
});

/** A view whose picture is drawn once `ready` has ended. */
const pictured = (name: string, ready?: Promise<unknown>) => ({
  ...plain(name),
  foot: [line('Foot')],
  picture: vi.fn(async () => {
    await ready;
    return { name: 'board.png', data: Buffer.from(name), alt: `Picture of ${name}` };
  }),
});

/** A bot that gives each interaction the answer that the test has for it, and has shown Ann `first`. */
async function showing(first) {
  const { sandbox, client, ann, channel } = await setUp();
  const context = { say: voiceOf(catalogues.en), log: { error: vi.fn() } };
  const screens = new Screens();
  const [answers, responses] = [[first], []];
  client.on(Events.InteractionCreate, (interaction) => {
    const responder = new Responder(context, client.rest, screens, interaction, () => {});
    responses.push(responder.respond(answers.shift()));
  });
  const shown = await ann.command(channel, 'ping');
  const settled = async () => {
    await Promise.all(responses);
    return ann.current(shown);
  };
  await settled();
  return {
    sandbox,
    shown,
    settled,
    /** Ends at the acknowledgement. */
    tap(answer, message = ann.current(shown)) {
      answers.push(answer);
      return ann.press(message, 'Tap', { stale: true, unanswered: true });
    },
    choose(answer) {
      answers.push(answer);
      return ann.choose(shown, 'Item');
    },
    everSaw: () => everRead(ann),
    all: () => ann.sees(channel),
  };
}

describe('a view with a foot', () => {
  test('is private, with its picture between its text and its foot', async () => {
    const { shown } = await showing(pictured('One'));
    expect(shown).toMatchObject({ flags: laidOut, content: 'One\nFoot' });
    expect([typesOf(shown), altOf(shown)]).toEqual([[10, 12, 10, 1, 1], 'Picture of One']);
  });

  test('replaces a plain message, and draws the picture that it had', async () => {
    const { tap, settled } = await showing({ ...pictured('Old'), foot: undefined });
    expect(typesOf(await settled())).toBeUndefined();
    await tap({ ...pictured('New'), samePicture: true });
    expect(await settled()).toMatchObject({
      flags: laidOut,
      attachments: [{ description: 'Picture of New' }],
    });
  });

  test.each([
    ['at once', plain('Two')],
    ['later', { later: async () => plain('Two'), replaces: true }],
  ])('is replaced %s by a view without one', async (_, answer) => {
    const { tap, settled } = await showing(pictured('One'));
    await tap(answer);
    expect(await settled()).toMatchObject({ flags: laidOut, content: 'Two', attachments: [] });
  });

  test('stays as it is under a refusal, and its menu can be used again', async () => {
    const { shown, choose, settled } = await showing(pictured('One'));
    await choose(refuse('bot-unknown'));
    expect((await choose(refuse('bot-unknown'))).flags).toBe(MessageFlags.Ephemeral);
    expect(await settled()).toMatchObject({ layout: shown.layout, attachments: shown.attachments });
  });

  test.each(['a tap', 'a new message'])(
    'is sent as plain words if Discord refuses its layout in %s',
    async (how) => {
      const { sandbox, tap, settled, all } = await showing(pictured('One'));
      const when = ({ body }) => JSON.stringify(body).includes('"type":10');
      sandbox.faults.add({ when, failure: 'refusal', reason: 'invalidForm', times: 2 });
      await tap({ ...pictured('Two'), apart: how === 'a new message' });
      await settled();
      expect(all().at(-1)).toMatchObject({ content: 'Two\nFoot', flags: MessageFlags.Ephemeral });
    },
  );

  test('comes last when it is too long for one message', async () => {
    const { tap, settled, all } = await showing(pictured('One'));
    await tap({ ...pictured('Two'), text: ['a', 'b', 'c'].map((letter) => line(letter.repeat(1900))) });
    await settled();
    expect(all().map((message) => [message.content[0], typesOf(message)])).toEqual([
      ['a', [10]],
      ['b', undefined],
      ['c', [10, 12, 10, 1, 1]],
    ]);
  });
});

describe('its picture', () => {
  test('is kept with its alt text, in one request, when it is the same', async () => {
    const { sandbox, shown, tap, settled } = await showing(pictured('One'));
    const from = sandbox.journal.requests.length;
    await tap({ ...pictured('Two'), samePicture: true });
    expect(await settled()).toMatchObject({ content: 'Two\nFoot', attachments: shown.attachments });
    expect(altOf(await settled())).toBe('Picture of One');
    expect(sandbox.journal.requests.slice(from)).toHaveLength(1);
  });

  test('is drawn again if Discord will not keep it', async () => {
    const { sandbox, tap, settled } = await showing(pictured('One'));
    sandbox.faults.add({ path: '/callback', failure: 'refusal', reason: 'invalidForm' });
    await tap({ ...pictured('Two'), samePicture: true });
    expect(altOf(await settled())).toBe('Picture of Two');
  });

  test('is left out if it cannot be drawn, and drawn at the next tap', async () => {
    const { tap, settled } = await showing(pictured('One'));
    await tap({ ...pictured('Two'), picture: () => Promise.reject(new Error('No ink')) });
    expect([typesOf(await settled()), filesOf(await settled())]).toEqual([[10, 10, 1, 1], []]);
    await tap({ ...pictured('Three'), samePicture: true });
    expect(altOf(await settled())).toBe('Picture of Three');
  });

  test('is left out if Discord refuses it, in place or in a follow-up', async () => {
    const { sandbox, tap, choose, settled } = await showing(pictured('One'));
    const when = ({ uploads }) => uploads.size > 0;
    sandbox.faults.add({ when, failure: 'refusal', reason: 'fileTooLarge', times: 2 });
    await tap(pictured('Two'));
    expect(await settled()).toMatchObject({ content: 'Two\nFoot', attachments: [] });
    const apart = await choose({ ...pictured('Three'), apart: true });
    expect(apart).toMatchObject({ content: 'Three\nFoot', attachments: [], flags: laidOut });
  });

  test('is not kept for a tap on a screen that has been replaced', async () => {
    const { shown, tap, settled } = await showing(pictured('One'));
    await tap(pictured('Two'));
    await settled();
    await tap({ ...pictured('One'), samePicture: true }, shown);
    expect(altOf(await settled())).toBe('Picture of One');
  });
});

describe('quick taps', () => {
  test('are acknowledged while a picture is drawn, and only the last view is shown', async () => {
    const { tap, choose, settled, everSaw } = await showing(pictured('One'));
    let finishDrawing;
    const views = [pictured('Two', new Promise((resolve) => (finishDrawing = resolve))), pictured('Three')];
    const firstAnswer = choose(views[0]);
    await tap(views[1]);
    await tap(pictured('Four'));
    await tap(refuse('bot-unknown'));
    finishDrawing();
    expect(altOf(await settled())).toBe('Picture of Four');
    expect(await firstAnswer).toEqual(await settled());
    expect(everSaw()).not.toMatch(/Two|Three/);
    expect(views[1].picture).not.toHaveBeenCalled();
  });

  test.each([
    ['a plain view', plain('Three'), []],
    ['one that expects the first picture', { ...pictured('Three'), samePicture: true }, ['Picture of Three']],
  ])('let %s wait for an edit that Discord is slow to take', async (_, last, alts) => {
    const { tap, settled, sandbox } = await showing({
      ...pictured('One'),
      foot: alts.length ? [] : undefined,
    });
    const slow = sandbox.faults.add({ method: 'PATCH', failure: 'hang' });
    await tap(pictured('Two'));
    await vi.waitFor(() => expect(slow.strikes).toBe(1));
    await tap(last);
    sandbox.faults.endHangs();
    const { content, attachments } = await settled();
    expect([content.split('\n')[0], attachments.map(({ description }) => description)]).toEqual([
      'Three',
      alts,
    ]);
    expect(sandbox.journal.breaches).toEqual([]);
  });
});
