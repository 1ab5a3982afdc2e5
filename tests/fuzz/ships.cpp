#include "fuzz/checks.h"
#include "ships/parse.h"

namespace triptych::ships {
namespace {

Result<std::string> rewrite(std::string_view input, Warnings& warnings) {
  auto reader = GameReader::open(input, warnings);
  if (!reader) return Refusal{reader.error()};
  std::string clean;
  while (true) {
    const auto read = reader->next(warnings);
    if (!read) return Refusal{read.error()};
    const std::optional<Game>& game = *read;
    if (!game) return clean + "0 0\n";
    clean += game->board.text();
  }
}

}  // namespace
}  // namespace triptych::ships

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::check_reflowed(triptych::ships::rewrite, data, size);
  return fuzz::check_reader(triptych::ships::rewrite, data, size);
}
