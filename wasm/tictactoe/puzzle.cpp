#include "tictactoe/puzzle.h"

namespace triptych::tictactoe {

Answer answer_to(const Protocol& protocol) {
  return protocol.well_formed() ? solve(protocol.board) : Answer{};
}

std::string contest_output(Answer answer) {
  if (answer.verdict == Verdict::kInvalid) return "NAV KOREKTS DESU PROTOKOLS.\n";
  if (answer.verdict == Verdict::kUnfinished) return "DESAS NAV PABEIGTAS.\n";
  return "PROTOKOLAM ATBILST " + std::to_string(answer.count.masterly) + " MEISTARVARIANTI.\n";
}

Task<Result<Judgement>> judge(std::string_view input, Language /*language*/) {
  Judgement judgement;
  const auto protocol = parse(input, judgement.warnings);
  if (!protocol) co_return Refusal{protocol.error()};
  judgement.output = contest_output(answer_to(*protocol));
  co_return judgement;
}

Task<Result<Location>> locate(std::string_view input, int /*game*/, Warnings& warnings) {
  co_return parse(input, warnings).transform([](const Protocol& protocol) {
    const auto [line, column] = protocol.place;
    return Location{.start = protocol.place, .end = {line, column + protocol.length}};
  });
}

// The reader takes any text, and warns of whatever is not one line of nine marks.
Task<bool> recognises(std::string_view input) {
  Warnings warnings;
  const bool read = parse(input, warnings).has_value();
  co_return read&& warnings.list().empty();
}

}  // namespace triptych::tictactoe
