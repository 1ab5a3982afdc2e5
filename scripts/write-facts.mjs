// CMake runs this in the WebAssembly build folder. It writes #wasm/facts.js and binary.js, with their types.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const wasmBinary = readFileSync('solvers.wasm');
// As text, since a lesson has one script and file:// allows no fetch. Base 64 is shorter, but it hides
// repeats from a host's gzip, and so takes longer to arrive.
writeFileSync('binary.js', `export const binary = '${wasmBinary.toString('hex')}';\n`);
writeFileSync('binary.d.ts', 'export declare const binary: string;\n');

const { default: createModule } = await import(pathToFileURL('solvers.js').href);
const facts = JSON.stringify(JSON.parse((await createModule({ wasmBinary })).facts()), null, 2);
writeFileSync('facts.js', `export const facts = ${facts};\n`);
// JSON is its own literal type.
writeFileSync('facts.d.ts', `export declare const facts: ${facts};\n`);
