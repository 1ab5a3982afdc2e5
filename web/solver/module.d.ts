// The two products of the Emscripten build. scripts/lib/wasm-plugin.mjs supplies them.

declare module 'triptych:wasm' {
  /** solvers.wasm, deflated, in base64. */
  const packed: string;
  export default packed;
}

declare module 'triptych:glue' {
  export default function createModule(options: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<import('./bindings.js').Bindings>;
}
