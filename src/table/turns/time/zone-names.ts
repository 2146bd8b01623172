// The name under which a time zone is stored and shown.
import { timeZonesNames } from '@vvo/tzdb';
import { difference } from 'es-toolkit/array';
import { memoize, once } from 'es-toolkit/function';
import { FixedOffsetZone, IANAZone } from 'luxon';

/** Intl keeps the first name that a zone ever had, such as Europe/Kiev or Asia/Calcutta. */
const renamed = once(() => {
  const newer = difference(timeZonesNames, Intl.supportedValuesOf('timeZone'));
  return new Map(newer.filter((zone) => IANAZone.isValidZone(zone)).map((zone) => [intlNameOf(zone), zone]));
});

/** Takes an offset such as UTC+3, or any IANA name that is valid. */
export const modernNameOf: (zone: string) => string = memoize((zone: string) => {
  if (!zone.includes('/')) return zone;
  const name = intlNameOf(zone);
  // Etc/GMT+3 is three hours behind, which nobody would guess.
  if (name.startsWith('Etc/')) return FixedOffsetZone.instance(IANAZone.create(name).offset(0)).name;
  return renamed().get(name) ?? name;
});

function intlNameOf(zone: string): string {
  return new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
}
