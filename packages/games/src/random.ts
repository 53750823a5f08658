/** A number from 0 up to, but not including, 1. Cryptographic at a live table, and seeded in a simulation. */
export type Random = () => number;

/** The caller knows that there is an item. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

/** For what a host chooses by its seed, such as a map. Changing it would change every stored table's preview. */
export function randomFrom(seed: number): Random {
  let count = 0;
  return () => {
    let bits = seed ^ Math.imul(++count, 0x2c1b3c6d);
    for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x297a2d39);
    return (bits >>> 0) / 2 ** 32;
  };
}
