import type { DesignDraft } from "@wardroom/rooms/protocol";
import { strToU8, zipSync } from "fflate";

const LINK_LIFE_MS = 60_000;

/** One file as it is, and several as a zip. */
export function packed({ title, files }: DesignDraft): File {
  const [only, ...others] = files;
  if (only && others.length === 0)
    return new File([only.text], only.path.replace(/.*\//, ""), { type: "application/octet-stream" });
  const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])));
  return new File([zip], `${title.trim() || "design"}.zip`, { type: "application/zip" });
}

export function download(draft: DesignDraft): void {
  const file = packed(draft);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
