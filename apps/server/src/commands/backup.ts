import { Command } from "commander";

export const backupCommand = new Command("backup");
export const restoreCommand = new Command("restore");
