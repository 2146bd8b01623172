import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { commitmentTo } from '../../src/engine/dice.js';
import { main, workspace } from './turnpost.js';

const { folder, load, save, turnpost } = workspace();

const battle = `game: star-wars
players: [Аня, "[b]Bob"]
position:
  turn: 3
  fleets:
    Аня: { budget: 500, ships: { CR1: { at: E5 } } }
    "[b]Bob": { budget: 500, ships: { FT1: { at: G7 } } }
turns:
  - orders:
      Аня: |
        CR1 F5
        CR1 fire G7
`;
const good = save('good.yaml', battle);
const bad = save('bad.yaml', battle.replace('fire G7', 'fire P16'));
const linesOf = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a quotation in a post is not published, and the game master is told of it', () => {
  const quoting = save(
    'quoting.yaml',
    battle.replace('CR1 F5', '[quote=Rival]CR1 fire F5x2[/quote]\n        CR1 F5'),
  );
  const note = 'Line 10, turn 3: Аня: Quoted text was passed over: “CR1 fire F5x2”.';
  expect(turnpost(['adjudicate', quoting])).toEqual({
    ...turnpost(['adjudicate', good]),
    stderr: `quoting.yaml: ${note}\n`,
  });
  expect(linesOf(turnpost(['adjudicate', '--json', quoting]).stdout)[0].notes).toEqual([note]);
});

describe('--json', () => {
  test('gives a line for each file, in order, and a bad file does not stop the rest', () => {
    const files = [
      bad,
      'missing.yaml',
      '.',
      save('empty.yaml', ''),
      save('chess.yaml', 'game: chess\nplayers: []'),
      good,
    ];
    const { status, stdout, stderr } = turnpost(['adjudicate', '--json', ...files]);
    expect(linesOf(stdout)).toMatchObject([
      { error: { turn: 3, player: 'Аня', message: expect.stringMatching(/^Line 12, turn 3: Аня: .*P16/) } },
      { error: { message: expect.stringMatching(/no such file/) } },
      { error: { message: expect.stringMatching(/is a folder/) } },
      { error: { message: 'The file is empty.' } },
      { error: { message: expect.stringMatching(/^Line 1: .*“chess”.*star-wars or race/) } },
      { position: { turn: 4 }, result: { winners: ['Аня'] } },
    ]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  });

  test('reads a file from Notepad as it reads a clean one', () => {
    const typed = battle.replace('game: star-wars', 'Game: Star Wars').replace('Аня: |', 'аня: |');
    const notepad = save('notepad.txt', Buffer.from(`\ufeff${typed.replaceAll('\n', '\r\n')}`, 'utf16le'));
    const { status, stdout } = turnpost(['adjudicate', '--json', good, notepad]);
    const [clean, saved] = linesOf(stdout);
    expect(saved).toEqual(clean);
    expect(status).toBe(0);
  });

  test('cuts nothing from output that is larger than a pipe', () => {
    expect(linesOf(turnpost(['adjudicate', '--json', ...Array(1000).fill(good)]).stdout)).toHaveLength(1000);
  });

  test('stops quietly when its reader has gone', async () => {
    const child = spawn(process.execPath, [main, 'adjudicate', '--json', ...Array(1000).fill(good)], {
      cwd: folder,
    });
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    child.stdout.destroy();
    const [status] = await once(child, 'close');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test('loads no native module and nothing of Discord', () => {
    save('spy.cjs', "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));");
    const { stderr } = turnpost(['adjudicate', '--json', good], { NODE_OPTIONS: '--require ./spy.cjs' });
    expect(stderr).toContain('commander');
    expect(stderr).not.toMatch(/node_modules.*(discord|sqlite|canvas)/);
  });
});

describe("a forum's post", () => {
  test('in BBCode, with the board, keeps names as text', () => {
    const { status, stdout } = turnpost(['adjudicate', good, '--format', 'bbcode', '--board', 'turn.png']);
    expect(stdout).toMatch(/^\[b\]Turn 3\[\/b\]\n.*\[code\].*Winner: ● Аня\.\n$/s);
    expect(stdout).toContain('［b］Bob');
    expect(load('turn.png').toString('latin1', 1, 4)).toBe('PNG');
    expect(status).toBe(0);
  });

  test('in Russian markdown', () => {
    const { stdout } = turnpost(['adjudicate', good, '--format', 'markdown', '--language', 'ru']);
    expect(stdout).toMatch(/^\*\*Ход 3\*\*\n.*Побеждает ● Аня/s);
  });

  test('is not printed for a bad record, whose error is in the same language', () => {
    expect(turnpost(['adjudicate', bad, '--language', 'ru'])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^bad\.yaml: Строка 12, ход 3: Аня: .*\n$/),
    });
  });

  test('gives the hash at the start, and the seed only at the end', () => {
    const post = (turns) =>
      turnpost([
        'adjudicate',
        save('race.yaml', `game: race\nplayers: [Ann, Bob]\nseed: s3cret\nturns: ${turns}`),
      ]).stdout;
    const [opening, middle, last] = ['[]', '[{}]', '[{}, {end: abort}]'].map(post);
    expect(opening).toContain(commitmentTo('s3cret'));
    expect(middle).toContain('Round 1');
    expect(opening + middle).not.toContain('s3cret');
    expect(last).toContain('s3cret');
  });

  test.each([
    [['--board', 'nowhere/turn.png'], {}, /nowhere\/turn.png cannot be saved: there is no such/],
    [['--board', bad], {}, /bad.yaml is the name of a record/],
    [['--board', 'turn.png', good], {}, /one file/],
    [['--board', 'turn.png'], { TURNPOST_CANVAS: 'crayons' }, /TURNPOST_CANVAS must be one of auto/],
    [['--format', 'html'], {}, /text, markdown, bbcode/],
  ])('%j %j is refused in one line', (args, env, cause) => {
    const { status, stdout, stderr } = turnpost(['adjudicate', good, ...args], env);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  });
});
