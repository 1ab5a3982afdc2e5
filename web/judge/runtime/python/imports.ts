// The interpreter reaches JavaScript only through its imports. Some have effects that no reset undoes:
// pyodide.ffi, ctypes, timers and sockets.

/** These change nothing but the memory and the files. */
const UNDONE_BY_RESET = [
  /^(fd|environ|clock)_|^(proc_)?exit$|^random_get$/,
  /^__syscall_(?!socket)/,
  /^_(mmap|munmap|msync|tzset|timegm|mktime|localtime|gmtime)_js$/,
  /^emscripten_(get_now|date_now|get_heap_max|resize_heap)$|^_emscripten_system$/,
  /^(_Py_CheckEmscriptenSignals_Helper|_PyEM_TrampolineCall_JS)$/,
  /^(can_run_sync_js|_try_fcntl64|_maybe_poll_async)$/,
];

/** `lasting` is told before each of the others is called. */
export function watched(imports: WebAssembly.Imports, lasting: () => void): WebAssembly.Imports {
  const env = { ...imports.env };
  for (const [name, call] of Object.entries(env)) {
    if (typeof call !== 'function' || UNDONE_BY_RESET.some((names) => names.test(name))) continue;
    env[name] = (...values: unknown[]) => {
      lasting();
      return call(...values);
    };
  }
  return { ...imports, env };
}
