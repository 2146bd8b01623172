/** The whole numbers from `from` up to, but not including, `until`. */
export function range(from: number, until: number): number[] {
  return Array.from({ length: Math.max(0, until - from) }, (_, index) => from + index);
}

export function sum(amounts: readonly number[]): number {
  return sumOf(amounts, (amount) => amount);
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** The first of the items with the least cost. There must be at least one. */
export function leastBy<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  return items
    .map((item) => ({ item, cost: costOf(item) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).item;
}

export function greatestBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  return leastBy(items, (item) => -scoreOf(item));
}

export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  return range(0, Math.ceil(items.length / size)).map((index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** The items of `before` that `after` lacks. Each item of `after` makes up for one with the same key. */
export function missing<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string = JSON.stringify,
): Item[] {
  const spare = after.map((item) => keyOf(item));
  return before.filter((item) => {
    const at = spare.indexOf(keyOf(item));
    if (at >= 0) spare.splice(at, 1);
    return at < 0;
  });
}
