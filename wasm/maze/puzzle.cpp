#include "maze/puzzle.h"

#include "maze/parse.h"
#include "maze/solve.h"

namespace triptych::maze {

std::string contest_output(int winning_boards) { return std::to_string(winning_boards) + '\n'; }

Task<Result<Judgement>> judge(std::string_view input, Language /*language*/) {
  Judgement judgement;
  const auto maze = parse(input, judgement.warnings);
  if (!maze) co_return Refusal{maze.error()};
  judgement.output = contest_output(WinningBoards{*maze}.count());
  co_return judgement;
}

Task<Result<Location>> locate(std::string_view input, int /*game*/, Warnings& warnings) {
  co_return locate_maze(input, warnings);
}

Task<bool> recognises(std::string_view input) {
  Warnings warnings;
  co_return parse(input, warnings).has_value();
}

}  // namespace triptych::maze
