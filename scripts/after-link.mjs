// CMake runs this in the WebAssembly build folder. It leaves the modules that web/ imports as
// #wasm/solvers.js, #wasm/packed.js and #wasm/facts.js, each with its types.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { encodeLzma } from './lib/lzma.mjs';

/** @param {string} name @param {string} value @param {string} type */
function writeConstant(name, value, type) {
  writeFileSync(`${name}.js`, `export const ${name} = ${value};\n`);
  writeFileSync(`${name}.d.ts`, `export declare const ${name}: ${type};\n`);
}

// The glue never fetches its .wasm file, and a classic script has no import.meta.
writeFileSync('solvers.js', readFileSync('solvers.js', 'utf8').replaceAll('import.meta.url', '""'));

const wasm = readFileSync('solvers.wasm');
const packed = { size: wasm.length, base64: encodeLzma(wasm).toString('base64') };
writeConstant('packed', JSON.stringify(packed), '{ size: number; base64: string }');

const { default: createModule } = await import(pathToFileURL('solvers.js').href);
const bindings = await createModule({
  locateFile: () => '',
  /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
  instantiateWasm(imports, receive) {
    WebAssembly.instantiate(wasm, imports).then(({ instance }) => receive(instance));
    return {};
  },
});
// JSON is its own literal type.
const facts = JSON.stringify(JSON.parse(bindings.facts()), null, 2);
writeConstant('facts', facts, facts);
