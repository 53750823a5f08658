import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

/** Never from a flag, which other users of the computer and the shell's history would see. */
export async function readPassword(): Promise<string> {
  if (process.stdin.isTTY) return askTwice();
  const password = (await text(process.stdin)).replace(/[\r\n]\s*$/, "");
  // In a file such a space is invisible, and more often a slip than meant.
  if (password !== password.trim()) throw new Error("The password begins or ends with a space. Remove it.");
  return password;
}

async function askTwice(): Promise<string> {
  // With no output, readline turns the terminal's echo off and shows nothing in its place.
  const terminal = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    process.stderr.write(prompt);
    const line = await lines.next();
    process.stderr.write("\n");
    if (line.done) throw new Error("No password was given.");
    return line.value;
  }

  try {
    const password = await ask("Password: ");
    if (password !== (await ask("The same again: "))) throw new Error("The two passwords differ.");
    return password;
  } finally {
    terminal.close();
  }
}
