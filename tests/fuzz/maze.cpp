#include "fuzz/checks.h"
#include "maze/parse.h"

namespace triptych::maze {
namespace {

Result<std::string> rewrite(std::string_view input, Warnings& warnings) {
  return parse(input, warnings).transform(&Maze::text);
}

}  // namespace
}  // namespace triptych::maze

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::check_reflowed(triptych::maze::rewrite, data, size);
  return fuzz::check_reader(triptych::maze::rewrite, data, size);
}
