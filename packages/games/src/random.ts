/** A number from 0 up to, but not including, 1. Cryptographic at a live table, and seeded in a simulation. */
export type Random = () => number;

/** The caller knows that there is an item. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}
