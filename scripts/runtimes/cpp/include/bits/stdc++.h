// GCC's catch-all header, which libc++ lacks.
// <cassert> is read each time, since it depends on NDEBUG.
#include <cassert>
#ifndef _GLIBCXX_STDCXX_H
#define _GLIBCXX_STDCXX_H
#include <sys/types.h>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

namespace std {
template <class T>
constexpr int __lg(T n) {
  return 63 - __builtin_clzll(n);
}
}  // namespace std

// Each of GCC's headers declares it.
namespace __gnu_cxx {}

// GCC works these out while compiling, so they can give an array its size. Clang needs its own.
namespace __constant {
constexpr double floor(double x) { return static_cast<long>(x) - (x < static_cast<long>(x)); }
constexpr double ceil(double x) { return -floor(-x); }
constexpr double round(double x) { return x < 0 ? ceil(x - 0.5) : floor(x + 0.5); }
// For a whole exponent only: with any other, it is not a constant.
constexpr double pow(double base, double exponent) {
  if (exponent != floor(exponent)) return std::pow(base, exponent);
  return exponent < 0    ? 1 / pow(base, -exponent)
         : exponent == 0 ? 1
                         : base * pow(base, exponent - 1);
}
constexpr double sqrt(double x) {
  double root = x + 1;
  while (x > 0 && (root + x / root) / 2 < root) root = (root + x / root) / 2;
  return x > 0 ? root : 0;
}
constexpr double log2(double x) {
  double log = 0;
  for (; x < 1; x *= 2) --log;
  for (double bit = 1; bit > 1e-15; bit /= 2, x *= x) {
    for (; x >= 2; x /= 2) log += bit;
  }
  return log;
}
}  // namespace __constant
#endif
