#include "fuzz/checks.h"

#include <algorithm>
#include <cstdlib>

#include "text/decoder.h"

namespace fuzz {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

int check_reader(Rewrite rewrite, const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  triptych::text::Decoder whole{input};
  const std::string decoded = take_text(whole, input.size());
  triptych::Warnings warnings;
  const auto clean = rewrite(input, warnings);
  if (!clean) {
    const auto [line, column] = clean.error().place;
    require(line >= 1 && line <= std::ranges::count(decoded, '\n') + 1);
    require(column >= 1 && column <= std::ssize(decoded) + 1);
    require(!clean.error().message().contains('\n'));
    return 0;
  }
  // A NUL at the start of UTF-8 text would make it look like UTF-16.
  if (!decoded.contains('\0')) require(rewrite(decoded, warnings).value() == *clean);
  triptych::Warnings none;
  require(rewrite(*clean, none).value() == *clean && none.list().empty());
  return 0;
}

void check_reflowed(Rewrite rewrite, const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  triptych::Warnings warnings;
  const auto clean = rewrite(input, warnings);
  if (!clean) return;
  std::string reflowed = *clean;
  for (std::size_t i = 0; i < reflowed.size(); ++i) {
    if (reflowed[i] == '\n' && input[i % size] % 3 != 0) reflowed[i] = ' ';
  }
  require(rewrite(reflowed, warnings).value() == *clean);
}

}  // namespace fuzz
