/** Keeps the start and the end of a text of any length. */
export class BoundedText {
  readonly #headLimit: number;
  readonly #tailLimit: number;
  #head = '';
  #tail: string[] = [];
  #tailLength = 0;
  #length = 0;

  constructor(limit: number) {
    this.#headLimit = Math.floor(limit / 4);
    this.#tailLimit = limit - this.#headLimit;
  }

  add(text: string): this {
    this.#length += text.length;
    const room = this.#headLimit - this.#head.length;
    this.#head += text.slice(0, room);
    const rest = text.slice(room);
    this.#tail.push(rest);
    this.#tailLength += rest.length;
    while (this.#tailLength - (this.#tail[0]?.length ?? 0) > this.#tailLimit)
      this.#tailLength -= this.#tail.shift()?.length ?? 0;
    return this;
  }

  get isTrimmed(): boolean {
    return this.#length > this.#headLimit + this.#tailLimit;
  }

  toString(): string {
    if (!this.isTrimmed) return this.#head + this.#tail.join('');
    // Half of a secret no longer looks like one, so the cuts fall between lines, or else between words.
    const head = this.#head.slice(0, this.#head.lastIndexOf(this.#head.includes('\n') ? '\n' : ' ') + 1);
    const end = this.#tail.join('').slice(-this.#tailLimit);
    const tail = end.slice((end.trimEnd().includes('\n') ? end.indexOf('\n') : end.search(/\s|$/)) + 1);
    return `${head}[… ${this.#length - head.length - tail.length} characters left out …]\n${tail}`;
  }
}
