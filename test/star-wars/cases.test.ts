import { describe } from 'vitest';
import { starWars } from '../../src/games/star-wars/index.js';
import { testCases } from '../support/cases.js';

describe('the rule cases', () => testCases(starWars, 'test/cases/star-wars.yaml'));
describe('the corners of the rulings', () => testCases(starWars, 'test/star-wars/rulings.yaml'));
