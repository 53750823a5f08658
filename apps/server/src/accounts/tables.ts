/** The columns that our own queries use. better-auth has more in its tables. */
export interface AccountTables {
  session: { id: string; expiresAt: string };
}
