import { describe } from 'vitest';
import { testCases } from '../support/cases.js';
import { game } from './helpers.js';

describe('the rule cases', () => testCases(game, 'test/cases/race.yaml'));
describe('the corners of the rulings', () => testCases(game, 'test/race/rulings.yaml'));
