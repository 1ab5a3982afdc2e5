// Limits and names that C++ owns, known without loading the module. wasm/bindings/facts.cpp has them.
export { facts } from '#wasm/facts.js';
