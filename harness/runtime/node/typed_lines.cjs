// Gives readline a line of stdin only when the program waits for one, as a person at a terminal would. From a file
// it would get them all at once, and drop those that no question was open for.
"use strict";
const { syncBuiltinESMExports } = require("module");
const readline = require("readline");
const { PassThrough } = require("stream");
const { StringDecoder } = require("string_decoder");

class Typist {
  #stdin;
  #text = "";
  #hasEnded = false;
  #isDue = false;
  /** The open interfaces, each with the stream that it reads. */
  #readers = new Set();

  constructor(stdin) {
    const decoder = new StringDecoder("utf8");
    this.#stdin = stdin;
    stdin.on("data", (chunk) => {
      this.#text += decoder.write(chunk);
      this.#soon();
    });
    stdin.on("end", () => {
      this.#hasEnded = true;
      this.#soon();
    });
  }

  open(create, options) {
    const input = new PassThrough();
    const lines = create({ ...options, input });
    const reader = { input, lines, hasAsked: false };
    const { question } = lines;
    lines.question = Object.assign((...words) => {
      reader.hasAsked = true;
      this.#soon();
      return question.apply(lines, words);
    }, question);
    // With nothing else left to do, it can only be waiting for the end of the input.
    const end = () => setImmediate(() => input.end());
    process.once("beforeExit", end);
    lines.on("newListener", () => this.#soon()).on("resume", () => this.#soon());
    lines.once("close", () => {
      process.off("beforeExit", end);
      this.#readers.delete(reader);
      if (this.#readers.size === 0) this.#stdin.pause();
    });
    this.#readers.add(reader);
    this.#stdin.resume();
    return lines;
  }

  #soon() {
    if (!this.#isDue) setImmediate(() => this.#type());
    this.#isDue = true;
  }

  #type() {
    this.#isDue = false;
    const waits = ({ input, lines, hasAsked }) => !input.isPaused() && (hasAsked || lines.listenerCount("line") > 0);
    const waiting = [...this.#readers].filter(waits);
    const size = this.#text.indexOf("\n") + 1 || (this.#hasEnded ? this.#text.length : 0);
    if (waiting.length === 0 || (size === 0 && !this.#hasEnded)) return;
    const line = this.#text.slice(0, size);
    this.#text = this.#text.slice(size);
    if (size > 0) this.#soon();
    for (const reader of waiting) {
      reader.hasAsked = false;
      if (size === 0) reader.input.end();
      else reader.input.emit("data", line.endsWith("\n") ? line : `${line}\n`);
    }
  }
}

const typists = new WeakMap();

for (const library of [readline, readline.promises].filter(Boolean)) {
  const create = library.createInterface;
  library.createInterface = (...words) => {
    const options = words[0]?.input ? words[0] : { input: words[0], output: words[1] };
    if (options.input?.fd !== 0) return create(...words);
    if (!typists.has(options.input)) typists.set(options.input, new Typist(options.input));
    return typists.get(options.input).open(create, options);
  };
}
syncBuiltinESMExports();
