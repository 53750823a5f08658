import Sqlite from "better-sqlite3";

/** Copies what it can of the write-ahead log into the database, without holding anyone up. */
export default function checkpoint(file: string): void {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    sqlite.pragma("wal_checkpoint(PASSIVE)");
  } finally {
    sqlite.close();
  }
}
