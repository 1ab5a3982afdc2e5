// Emscripten's runtime names solvers.wasm, although it is always handed the bytes. Vite would put that file
// in each bundle that has the runtime, beside the one copy in #wasm/binary.js.

/** @returns {import('vite').Plugin} */
export function bareRuntime() {
  return {
    name: 'triptych-bare-runtime',
    enforce: 'pre',
    transform: {
      filter: { id: /\/solvers\.js$/ },
      handler: (code) => code.replaceAll('import.meta.url', '""'),
    },
  };
}
