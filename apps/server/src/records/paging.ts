import type { Page } from "@wardroom/rooms/protocol";
import { z } from "zod";

const PAGE_SIZE = 20;
const PAGES = "A page is a whole number from 1 to 100000.";

export const pageQuery = z.object({
  page: z.coerce.number(PAGES).int(PAGES).min(1, PAGES).max(100_000, PAGES).default(1),
});

/** It asks for one row too many, to learn whether there are more. */
export async function pageOf<Item>(
  page: number,
  read: (limit: number, offset: number) => Promise<Item[]>,
): Promise<Page<Item>> {
  const items = await read(PAGE_SIZE + 1, (page - 1) * PAGE_SIZE);
  return { items: items.slice(0, PAGE_SIZE), more: items.length > PAGE_SIZE };
}
