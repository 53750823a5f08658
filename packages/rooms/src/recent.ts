/** The values that were wanted last, by a key that spells out all that they are made from. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();
  private keyLength = 0;

  /** A long key stands for a large value, so the keys' length in all is bounded too. */
  constructor(private readonly most: { values: number; keyLength: number }) {}

  get(key: string, make: () => Value): Value {
    const value = this.values.get(key) ?? make();
    this.forget(key);
    for (const oldest of this.values.keys()) {
      if (this.values.size < this.most.values && this.keyLength + key.length <= this.most.keyLength) break;
      this.forget(oldest);
    }
    this.values.set(key, value);
    this.keyLength += key.length;
    return value;
  }

  private forget(key: string): void {
    if (this.values.delete(key)) this.keyLength -= key.length;
  }
}
