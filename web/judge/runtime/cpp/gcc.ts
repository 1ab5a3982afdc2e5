// GCC's own headers. A contest template often includes some that its program never uses.

const GCC_HEADER = new RegExp(
  String.raw`(?<=#\s*include\s*[<"])(?:` +
    // Not bits/stdc…, since that is a misspelling if it is missing.
    String.raw`(?:ext|tr[12]|debug|parallel|backward|experimental|bits(?!/stdc))/[\w/.+]+` +
    String.raw`|(?:\w*intrin|omp|cpuid|quadmath|mm_malloc)\.h|cstdalign|hash_(?:map|set))(?=[>"])`,
  'g',
);
const EMPTY_HEADER = `
namespace __gnu_pbds {} namespace __gnu_debug {} namespace __gnu_parallel {}
namespace std { namespace tr1 {} namespace tr2 {} namespace experimental {} }`;

/** What those headers would have declared. */
const GCC_NAMES = [
  /'([cw]?rope|slist|hash_(multi)?(map|set)|power|is_sorted|dynamic_bitset|bool_set|sfmt\w+|stdio_filebuf)'/,
  /'(trie|list_update|\w+_(heap|trie)_tag|trie_\w+|\w+_(policy|trigger|range_hashing|probe_fn))'/,
  /'(__?(m\d+|mm\d*_|MM_|pext|pdep|blsr|popcnt|[lt]zcnt|rdtsc|bit_scan|(get_)?cpuid)|omp_)/,
  /namespace '(std::)?(tr[12]|experimental)'|too many template arguments for .*'priority_queue'/,
];
const EXTENSIONS = /__gnu_|__builtin_ia32|in asm|variable-sized object|run out of stack/;

/** By path: a header with nothing but GCC's namespaces, for each of GCC's that the source includes. */
export function emptyHeadersFor(source: string): Record<string, string> {
  return Object.fromEntries((source.match(GCC_HEADER) ?? []).map((name) => [name, EMPTY_HEADER]));
}

/** Whether GCC may take what this error refuses. */
export function needsGcc(message: string, source: string): boolean {
  if (EXTENSIONS.test(message)) return true;
  return source.search(GCC_HEADER) >= 0 && GCC_NAMES.some((names) => names.test(message));
}
