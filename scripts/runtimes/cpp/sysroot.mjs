// The headers and libraries of the judge's C++: Emscripten's, for 64 bits and with exceptions.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LIBRARIES } from '../../../web/judge/runtime/cpp/flags.js';
import { run } from '../../lib/shell.mjs';
import { ensureToolchain } from '../../lib/toolchain.mjs';
import { changed } from '../../problems/programs.mjs';

/** Graphics, the browser and other processors are left out. */
const WANTED = /^([^/]+|(bits|sys|wasi|c\+\+)\/.*|compat\/(?!.*(intrin|neon)).*)$/;

/** Where these headers refuse what GCC's take. @type {[file: string, from: string, to: string][]} */
const PATCHES = [
  ['bits/alltypes.h', '__INT64_TYPE__', 'long'],
  // An index out of range is noticed.
  ['c++/v1/__config_site', '_LIBCPP_HARDENING_MODE_NONE', '_LIBCPP_HARDENING_MODE_FAST'],
  // C++17 reads a word to any address, as in `cin >> (s + 1)`.
  ['c++/v1/istream', '#if _LIBCPP_STD_VER >= 20', '#if 0'],
  // `__gcd` of signed numbers.
  ['c++/v1/__numeric/gcd_lcm.h', 'static_assert((!is_signed<_Tp>::value), "");', ''],
  // An operator< or operator== that is not const.
  ['c++/v1/__algorithm/comp.h', '(const _Tp& __lhs, const _Up& __rhs)', '(_Tp&& __lhs, _Up&& __rhs)'],
  ['c++/v1/__algorithm/comp.h', '(const _T1& __x, const _T2& __y)', '(_T1&& __x, _T2&& __y)'],
  [
    'c++/v1/bitset',
    '  _LIBCPP_HIDE_FROM_ABI _LIBCPP_CONSTEXPR size_t size() const',
    `  size_t _Find_first() const { return _Find_next(-1); }
  size_t _Find_next(size_t __after) const {
    if (__after + 1 >= _Size) return _Size;
    const auto __start = base::__make_iter(0);
    return std::find(__start + (__after + 1), __start + _Size, true) - __start;
  }
$&`,
  ],
];

const PB_DS_HEADERS = ['tree_policy', 'hash_policy', 'tag_and_trait', 'detail/standard_policies'];

/** @param {string} folder @returns {[string, Buffer][]} */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [name, readFileSync(join(folder, name))]);

/** Debugging information is three quarters of a library.
 * @param {string} library @param {NodeJS.ProcessEnv} env */
async function stripped(library, env) {
  const copy = `${library}.stripped`;
  await run('llvm-objcopy', ['--strip-debug', '-w', '-R', 'reloc..debug*', library, copy], { env });
  return readFileSync(copy);
}

/** @returns {Promise<Record<string, Uint8Array>>} by their paths under `sys/` */
export async function sysroot() {
  const { env } = await ensureToolchain();
  await run('embuilder', ['--wasm64', 'build', ...LIBRARIES], { env, quiet: true });
  const cache = join((await run('em-config', ['CACHE'], { env, quiet: true })).trim(), 'sysroot');
  const libraries = LIBRARIES.map((name) => join(cache, 'lib/wasm64-emscripten', `${name}.a`));
  const imports = await run('llvm-nm', ['--quiet', '-uj', ...libraries], { env, quiet: true });
  const headers = Object.fromEntries([
    ...filesIn(join(cache, 'include')).filter(([name]) => WANTED.test(name)),
    ...filesIn(join(import.meta.dirname, 'include')),
    ...PB_DS_HEADERS.map((name) => [
      `ext/pb_ds/${name}.hpp`,
      Buffer.from('#include <ext/pb_ds/assoc_container.hpp>\n'),
    ]),
  ]);
  for (const [name, ...patch] of PATCHES) headers[name] = Buffer.from(changed(`${headers[name]}`, ...patch));
  delete headers['c++/v1/__assertion_handler'];
  return Object.fromEntries([
    ...Object.entries(headers).map(([name, bytes]) => [`sys/include/${name}`, bytes]),
    ...(await Promise.all(
      libraries.map(async (path) => [`sys/${basename(path)}`, await stripped(path, env)]),
    )),
    // What the libraries leave to JavaScript is among these, and may stay undefined.
    ['sys/imports.txt', Buffer.from([...new Set(imports.split('\n'))].join('\n'))],
    ['sys/unchecked.txt', Buffer.from('src:/sys/*\n')],
  ]);
}
