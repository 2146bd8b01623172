import type { Terms } from '../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { unlessHost } from '../../table/host.js';
import { changeRules } from '../../table/lobby/house-rules.js';
import { presetTerms, readTerms, withTerm } from '../../table/lobby/terms.js';
import type { Sitting } from '../../table/match.js';
import { readSchedule } from '../../table/turns/read-schedule.js';
import { handedBack } from '../views/handling.js';
import { houseRulesForm, houseRulesView } from '../views/house-rules.js';
import { refused, unlessRefused, type Answer, type PressHandler, type Visit } from './context.js';
import { withGame } from './options.js';

export const houseRulesPresses = {
  terms: (visit, { game }, [setting]) => showPanel(visit, game, setting),
  'type-terms': (visit, { game }) =>
    asHost(visit, game, (sitting) => ({ form: houseRulesForm(sitting, visit.say) })),

  preset(visit, { game }, [name]) {
    const { table, person } = visit;
    const changed = changeRules(table, game, person, (sitting) =>
      presetTerms(sitting, name, table.catalogues, sitting.game.terms),
    );
    return unlessRefused(visit, changed, () => showPanel(visit, game));
  },
  term(visit, { game }, [name = '', ...values]) {
    const changed = changeRules(visit.table, game, visit.person, (sitting) =>
      withChosen(sitting, name, values),
    );
    return unlessRefused(visit, changed, () => showPanel(visit, game));
  },
  'typed-terms'(visit, { game }, [deadline = '', text = '']) {
    const { table, person, say } = visit;
    const read = (sitting: Sitting): Outcome<Terms> =>
      readTerms(sitting, sitting.game.terms, text, table.catalogues);
    const schedule = deadline.trim() === '' ? accept(undefined) : readSchedule(deadline);
    const changed = schedule.ok ? changeRules(table, game, person, read, schedule.value) : schedule;
    if (changed.ok) return showPanel(visit, game);
    const filledIn = text.split('\n').filter((rule) => !rule.trimEnd().endsWith(':'));
    return { ...handedBack(changed.reason, filledIn.join('\n'), say), apart: true };
  },
} satisfies Record<string, PressHandler>;

function withChosen({ lobby, game }: Sitting, name: string, values: readonly string[]): Outcome<Terms> {
  const setting = lobby.settings.find((one) => one.name === name);
  const chosen = values.flatMap(
    (text) => setting?.offers.find(({ value }) => String(value) === text)?.value ?? [],
  );
  if (chosen.length === 0) return refuse('table-choice-gone');
  return accept(withTerm(game.terms, name, setting?.list ? chosen : chosen[0]));
}

function showPanel(visit: Visit, gameId: number, setting?: string): Answer {
  return asHost(visit, gameId, (sitting) => houseRulesView(sitting, setting, visit.say));
}

function asHost(visit: Visit, gameId: number, answer: (sitting: Sitting) => Answer): Answer {
  return withGame(visit, gameId, (sitting) => {
    const refusal =
      sitting.game.status === 'lobby' ? unlessHost(sitting, visit.person) : refuse('table-already-started');
    return refusal ? refused(visit, refusal) : answer(sitting);
  });
}
