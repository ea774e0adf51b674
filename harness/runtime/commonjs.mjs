// Gives a TypeScript program, which is built as an ES module, the names that CommonJS has.
import { createRequire } from "module";
import { dirname } from "path";
import { fileURLToPath } from "url";

globalThis.require = createRequire(import.meta.url);
globalThis.__filename = fileURLToPath(import.meta.url);
globalThis.__dirname = dirname(globalThis.__filename);
