import { erase } from '../../jobs/tasks.js';
import { heading, line } from '../../language/passage.js';
import { languages, phrase } from '../../language/phrase.js';
import { readPreferences, updatePreferences } from '../../table/people.js';
import { action, noGame } from '../layout/action.js';
import { button, buttonRows, menuRows } from '../layout/controls.js';
import { voiceOf } from '../layout/text.js';
import { command } from './command.js';
import { told, type InteractionContext, type PressHandlers, type Reply } from './context.js';
import { languageChoices } from './options.js';

const automatic = { value: 'auto', label: phrase('bot-language-auto') };
const choices = [automatic, ...languageChoices];

export const settingsCommand = command(
  'settings',
  'command-settings',
  [
    { name: 'language', type: 'text', about: 'command-option-own-language', choices: () => choices },
    { name: 'reminders', type: 'flag', about: 'command-option-reminders' },
  ],
  (context, { language, reminders }) => changeSettings(context, language, reminders),
);

export const settingsPresses = {
  language: (context, _, { language }) => changeSettings(context, language, null),
  reminders: (context, _, { wanted }) => changeSettings(context, null, wanted === 'on'),
  forget(context, _, { step }) {
    if (step === 'confirmed') return { later: () => forget(context) };
    const confirmed = action('forget', noGame, { step: 'confirmed' });
    const controls = buttonRows([button(context.say('bot-forget-confirm'), confirmed, 'danger')]);
    return { ...told(context, 'bot-forget-question'), controls, apart: true };
  },
} satisfies Partial<PressHandlers>;

async function forget(context: InteractionContext): Promise<Reply> {
  return told(context, phrase('bot-forgotten', { games: await erase(context, context.person.id) }));
}

/** A setting that is given as null is left unchanged. */
function changeSettings(
  { table, person, locale }: InteractionContext,
  chosen: string | null,
  wantsReminders: boolean | null,
): Reply {
  if (chosen !== null)
    updatePreferences(table, person.id, { language: languages.find((known) => known === chosen) ?? null });
  if (wantsReminders !== null) updatePreferences(table, person.id, { reminders: wantsReminders });

  const { language, reminders } = readPreferences(table, person.id);
  const say = voiceOf(table.catalogues[language ?? locale]);
  const present = choices.find(({ value }) => value === language) ?? automatic;
  const items = choices.map((choice) => ({
    value: choice.value,
    label: say(choice.label),
    chosen: choice === present,
  }));
  const other = reminders ? 'off' : 'on';
  return {
    text: [
      heading(say('bot-settings')),
      line(say('bot-settings-language', { language: present.label })),
      line(say(reminders ? 'bot-settings-reminded' : 'bot-settings-not-reminded')),
    ],
    controls: [
      ...menuRows(say('bot-choose-language'), action('language', noGame), items),
      ...buttonRows([
        button(say(`bot-reminders-${other}`), action('reminders', noGame, { wanted: other })),
        button(say('bot-forget'), action('forget', noGame, {})),
      ]),
    ],
  };
}
