const keyOf = (personId, placeId) => `read ${personId} ${placeId}`;

export function markRead({ people, person, place }) {
  const { news } = people.find(({ id }) => id === person);
  const { latest } = news.find((one) => one.place === place);
  if (latest) localStorage.setItem(keyOf(person, place), latest);
}

/** `called` if an unread message has called the person, else `unread` if any is news to them, else undefined. */
export function markFor(person, placeId) {
  const news = person.news.filter(({ place }) => place === (placeId ?? place));
  const isNew = (id = 0, place) => BigInt(id) > BigInt(localStorage.getItem(keyOf(person.id, place)) ?? 0);
  if (news.some(({ latestPing, place }) => isNew(latestPing, place))) return 'called';
  return news.some(({ latest, place }) => isNew(latest, place)) ? 'unread' : undefined;
}
