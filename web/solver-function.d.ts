/** web/worker.ts and all that it imports, as a function that refers to nothing outside itself. */
declare module 'triptych:solver' {
  export default function serve(port: import('./solver/backend.js').Port): void;
}
