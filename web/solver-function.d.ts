/** web/worker.ts and all that it imports, as a function that refers to nothing outside itself. */
declare module 'triptych:solver' {
  const serve: import('./solver/backend.js').Serve;
  export default serve;
}
