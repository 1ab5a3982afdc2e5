#include "fuzz/checks.h"
#include "tictactoe/parse.h"

namespace triptych::tictactoe {
namespace {

Result<std::string> rewrite(std::string_view input, Warnings& warnings) {
  return parse(input, warnings).transform([](const Protocol& protocol) {
    return protocol.board.protocol();
  });
}

}  // namespace
}  // namespace triptych::tictactoe

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::check_reader(triptych::tictactoe::rewrite, data, size);
}
