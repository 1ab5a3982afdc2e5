// The Embind front end: the calls that every puzzle has. web/solver/results.ts has the types of
// their replies. A puzzle's own calls are in the calls.cpp of its folder.
#include <cstddef>
#include <string>
#include <string_view>

#include "bindings/call.h"
#include "contest/compare.h"
#include "contest/envelope.h"
#include "puzzles.h"
#include "text/decoder.h"

namespace triptych {
namespace {

Task<std::string> judge_reply(std::string_view input, std::string puzzle, Language language) {
  const auto judgement = co_await puzzle_named(puzzle).judge(input, language);
  if (!judgement) co_return refusal_reply(judgement.error());
  Json json = begin_reply(judgement->warnings);
  json.key("verdicts").text(judgement->verdicts).key("output").text(judgement->output);
  co_return finish(json);
}

Task<std::string> check_reply(std::string_view input, std::string puzzle, std::string output,
                              Language language) {
  const auto judgement = co_await puzzle_named(puzzle).judge(input, language);
  if (!judgement) co_return refusal_reply(judgement.error());
  Json json = begin_reply(judgement->warnings);
  const auto write_line = [&](const std::string& line) { json.text(line); };
  const auto difference = first_difference(judgement->output, output);
  json.key("difference").nullable(difference, [&](const Difference& first) {
    json.begin_object().key("line").number(first.line).key("game").number(first.game);
    json.key("expected").nullable(first.expected, write_line);
    json.key("found").nullable(first.found, write_line).end_object();
  });
  co_return finish(json);
}

Task<std::string> generate_reply(std::string_view /*input*/, std::string puzzle, Request request) {
  const auto input = co_await puzzle_named(puzzle).generate(request);
  if (!input) co_return refusal_reply(input.error());
  Json json = begin_reply({});
  co_return finish(json.key("input").text(*input).key("version").number(kGeneratorVersion));
}

// This reply is as long as the file, so most of it goes ahead, in parts.
Task<std::string> decode_reply(Call& call) {
  constexpr std::size_t kCharactersInPart = 1 << 16;
  Json json = begin_reply({});
  json.key("text").begin_text();
  for (text::Decoder rest{call.input}; !rest.empty();) {
    call.reply += json.more_text(take_text(rest, kCharactersInPart)).take();
    co_await Pause{};
  }
  co_return finish(json.end_text());
}

void decode(Call& call) { call.start(decode_reply(call)); }

}  // namespace

EMSCRIPTEN_BINDINGS(contest) {
  emscripten::enum_<Language>("Language")
      .value("az", Language::kAzerbaijani)
      .value("en", Language::kEnglish);
  emscripten::enum_<Mix>("Mix").value("lesson", Mix::kLesson).value("tests", Mix::kTests);
  emscripten::enum_<Difficulty>("Difficulty")
      .value("easy", Difficulty::kEasy)
      .value("medium", Difficulty::kMedium)
      .value("hard", Difficulty::kHard);
  emscripten::value_object<Size>("Size")
      .field("width", &Size::width)
      .field("height", &Size::height);
  emscripten::register_optional<Size>();
  emscripten::register_optional<Difficulty>();
  emscripten::register_optional<bool>();
  emscripten::value_object<Request>("Request")
      .field("seed", &Request::seed)
      .field("mix", &Request::mix)
      .field("size", &Request::size)
      .field("difficulty", &Request::difficulty)
      .field("answer", &Request::answer);

  export_call<judge_reply>("judge(call, puzzle, language)");
  export_call<check_reply>("check(call, puzzle, output, language)");
  export_call<generate_reply>("generate(call, puzzle, request)");
  emscripten::function("decode(call)", decode);
}

}  // namespace triptych
