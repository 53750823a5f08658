const UNSAVED = "new-";

/** `crypto.randomUUID` needs a secure context, and these names need only differ within one browser. */
export function randomName(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** An id for a design that the server does not have yet. */
export function newId(): string {
  return UNSAVED + randomName();
}

export function isNew(id: string): boolean {
  return id.startsWith(UNSAVED);
}

export function designPath(id: string): string {
  return `/workshop/${encodeURIComponent(id)}`;
}
