import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { exampleOf, workspace } from './turnpost.js';

const { load, save, turnpost } = workspace();

test('--version is the package’s', () => {
  expect(turnpost(['--version']).stdout).toBe(
    `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
  );
});

describe.each(['star-wars', 'race'])('the example of %s', (game) => {
  const example = exampleOf(game);

  test('is a game that somebody wins', () => {
    expect(JSON.parse(turnpost(['adjudicate', '--json', example]).stdout).result.winners).toHaveLength(1);
  });

  test('verifies against its hash, and against no other', () => {
    const { commitment } = parse(readFileSync(example, 'utf8'));
    expect(turnpost(['verify', example, '--hash', commitment])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Verified/),
    });
    expect(turnpost(['verify', example, '--hash', '0'.repeat(64)])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/Line \d+: The seed does not match/),
    });
  });
});

describe('replay', () => {
  const race = 'game: race\nplayers: [Ann, Bob]\nseed: s\n';

  test('saves a GIF named after the record, and shows its progress', () => {
    const run = turnpost(['replay', save('sprint.yaml', `${race}turns: [{}, {}]`)]);
    expect(run).toEqual({ status: 0, stdout: 'Saved sprint.gif\n', stderr: 'Frame 3 of 3\n' });
    expect(load('sprint.gif').toString('latin1', 0, 6)).toBe('GIF89a');
  });

  test('saves where it is told to', () => {
    const setUp = 'game: star-wars\nplayers: [Ann, Bob]\nturns: [{orders: {Ann: cruiser, Bob: fighter}}, {}]';
    expect(turnpost(['replay', save('duel.yaml', setUp), '--output', 'film.gif']).stderr).toBe(
      'Frame 2 of 2\n',
    );
    expect(load('film.gif').toString('latin1', 0, 6)).toBe('GIF89a');
  });

  test('needs a turn to show', () => {
    expect(turnpost(['replay', save('grid.yaml', race)])).toMatchObject({
      status: 1,
      stderr: 'grid.yaml: The record has no turns to replay.\n',
    });
  });
});

describe('track', () => {
  test('checks and draws a track', () => {
    const { status, stdout } = turnpost(['track', resolve('assets/tracks/meadow.yaml')]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/Saved meadow.png\n$/) });
    expect(load('meadow.png').toString('latin1', 1, 4)).toBe('PNG');
  });

  test('names the line at fault', () => {
    const track = save('bad.yaml', 'length: 30\nsectors:\n  7: boost\n  45: pit\n');
    expect(turnpost(['track', track, '--board', 'bad.png'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^bad.yaml: Line 4: .*45/),
    });
    expect(() => load('bad.png')).toThrow(/ENOENT/);
  });
});

test('verify prints the places, and --json only the winners and the end', () => {
  const { seed, commitment } = parse(readFileSync(exampleOf('race'), 'utf8'));
  const turns = [{ resign: ['Ann'], end: 'draw' }];
  save(
    'drawn.json',
    JSON.stringify({ game: 'race', players: ['Ann', 'Bob', 'Cid'], seed, commitment, turns }),
  );
  expect(turnpost(['verify', 'drawn.json']).stdout).toContain(
    'Bob and Cid have agreed to a draw.\n1. Bob\n1. Cid\n3. Ann (left the game)\n',
  );
  const { result } = JSON.parse(turnpost(['adjudicate', '--json', 'drawn.json']).stdout);
  expect(result).toEqual({ winners: ['Bob', 'Cid'], end: 'draw' });
});
