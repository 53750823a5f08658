import { detect } from "chardet";

/** The text of a file from the user's device, in whatever encoding, with LF line ends. */
export function textOf(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder(detect(bytes) ?? undefined).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error(`${name} cannot be read as text. Save it as UTF-8.`);
  }
}
