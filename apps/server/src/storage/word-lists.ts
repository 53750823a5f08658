import type { Engine } from "./database.ts";

/** The words of every list that has been played with, by their hash. Stored games need them. */
export interface WordStore {
  keep(hash: string, gzippedWords: Uint8Array): Promise<void>;
  find(hash: string): Promise<Uint8Array | undefined>;
}

export function wordStore({ db, flush }: Engine): WordStore {
  const lists = db.selectFrom("wordList");
  return {
    async keep(hash, gzippedWords) {
      if (await lists.select("hash").where("hash", "=", hash).executeTakeFirst()) return;
      await db
        .insertInto("wordList")
        .values({ hash, gzippedWords: Buffer.from(gzippedWords) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await flush();
    },

    async find(hash) {
      const row = await lists.select("gzippedWords").where("hash", "=", hash).executeTakeFirst();
      return row?.gzippedWords;
    },
  };
}
