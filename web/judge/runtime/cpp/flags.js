// Shared with the build: a precompiled header fits only the flags that it was made with.
export const COMPILE_FLAGS = [
  '-std=gnu++20',
  '-O2',
  // Without it, a large global array is written out in full.
  '-flto',
  '-fno-exceptions',
  // An endless loop and a missing return then behave as students expect, and do not trap.
  '-fno-finite-loops',
  '-fno-strict-return',
  // GCC only warns of these.
  '-Wno-c++11-narrowing',
  '-Wno-register',
  '-gline-tables-only',
  '-DONLINE_JUDGE',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
  '-I/include',
];
