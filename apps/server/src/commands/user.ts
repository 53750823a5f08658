import { Command } from "commander";
import type { UserRecord } from "../accounts/users.ts";
import type { StorageSettings } from "../storage/storage.ts";
import { withStorageOptions } from "./arguments.ts";
import type * as Actions from "./user-actions.ts";

interface Flags extends StorageSettings {
  json?: true;
  admin?: true;
}

/** Loaded late, so that the other commands start quickly. */
const actions = (): Promise<typeof Actions> => import("./user-actions.ts");

function table(users: UserRecord[]): string {
  if (users.length === 0) return "There are no users yet.";
  // The name comes last, because its width on a terminal is not its length.
  const row = (id: string, role: string, since: string, status: string, name: string): string =>
    id.padEnd(38) + role.padEnd(8) + since.padEnd(12) + status.padEnd(8) + name;
  return [
    row("Id", "Role", "Since", "Status", "Name"),
    ...users.map(({ id, role, createdAt, bannedAt, name }) =>
      row(id, role, createdAt.slice(0, 10), bannedAt ? "banned" : "active", name),
    ),
  ].join("\n");
}

function report({ json }: Flags, value: UserRecord | UserRecord[], words: string): void {
  console.log(json ? JSON.stringify(value) : words);
}

export const userCommand = new Command("user")
  .description("manage accounts, also while the server runs")
  .showSuggestionAfterError(false);

function subcommand(usage: string, description: string): Command {
  return withStorageOptions(userCommand.command(usage).description(description)).option(
    "--json",
    "print one JSON value",
  );
}

subcommand("add <name>", "add a member; the password is asked for, or read from standard input")
  .option("--admin", "make them an admin")
  .action(async (name: string, flags: Flags) => {
    const user = await (await actions()).add(flags, name, flags.admin ? "admin" : "player");
    report(flags, user, `Added the ${user.role} ${user.name}.`);
  });

subcommand("password <name-or-id>", "reset a member's password and end their sign-ins").action(
  async (who: string, flags: Flags) => {
    const user = await (await actions()).password(flags, who);
    report(flags, user, `${user.name} has a new password, and is signed out everywhere.`);
  },
);

subcommand("ban <name-or-id>", "shut a member or a guest out").action(async (who: string, flags: Flags) => {
  const user = await (await actions()).ban(flags, who, true);
  report(flags, user, `${user.name} is banned.`);
});

subcommand("unban <name-or-id>", "lift a ban").action(async (who: string, flags: Flags) => {
  const user = await (await actions()).ban(flags, who, false);
  report(flags, user, `${user.name} is not banned.`);
});

subcommand("list", "list the members and guests, oldest first").action(async (flags: Flags) => {
  const users = await (await actions()).list(flags);
  report(flags, users, table(users));
});
