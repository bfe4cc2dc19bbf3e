/** Collects output in bounded memory: its first third and its last two, where tests sum up. */
export class OutputBuffer {
  totalBytes = 0;
  readonly #keepBytes: number;
  #chunks: Buffer[] = [];
  #heldBytes = 0;

  constructor(keepBytes: number) {
    this.#keepBytes = keepBytes;
  }

  get truncated(): boolean {
    return this.totalBytes > this.#keepBytes;
  }

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.totalBytes += chunk.length;
    this.#heldBytes += chunk.length;
    if (this.#heldBytes <= 2 * this.#keepBytes) return;
    this.#chunks = this.#ends();
    this.#heldBytes = this.#keepBytes;
  }

  bytes(): Buffer {
    if (!this.truncated) return Buffer.concat(this.#chunks);
    const [start, end] = this.#ends();
    const gap = `\n[… ${this.totalBytes - this.#keepBytes} bytes left out …]\n`;
    return Buffer.concat([start, Buffer.from(gap), end]);
  }

  #ends(): [Buffer, Buffer] {
    const held = Buffer.concat(this.#chunks);
    const startBytes = Math.floor(this.#keepBytes / 3);
    return [held.subarray(0, startBytes), held.subarray(startBytes - this.#keepBytes)];
  }
}
