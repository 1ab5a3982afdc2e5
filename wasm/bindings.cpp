// The Embind front end: the calls that every puzzle has. web/solver/results.ts has the types of
// their replies. A puzzle's own calls are in the calls.cpp of its folder.
#include <string>
#include <string_view>

#include "bindings/call.h"
#include "contest/compare.h"
#include "contest/envelope.h"
#include "contest/trace.h"
#include "puzzles.h"

namespace triptych {
namespace {

Task<std::string> judge_reply(std::string_view input, std::string name, std::string task,
                              Language language) {
  const Puzzle& puzzle = puzzle_named(name);
  const auto judgement = co_await judge_task(puzzle, puzzle.task_named(task), input, language);
  if (!judgement) co_return refusal_reply(judgement.error());
  Json json = begin_reply(judgement->warnings);
  json.key("verdicts").text(judgement->verdicts).key("output").text(judgement->output);
  co_return finish(json);
}

std::string compare_reply(std::string_view output, const std::string& expected) {
  Json json = begin_reply({});
  const auto write_line = [&](const std::string& line) { json.text(line); };
  json.key("difference").nullable(first_difference(expected, output), [&](const Difference& first) {
    json.begin_object().key("line").number(first.line).key("game").number(first.game);
    json.key("expected").nullable(first.expected, write_line);
    json.key("found").nullable(first.found, write_line).end_object();
  });
  return finish(json);
}

Task<std::string> generate_reply(std::string_view /*input*/, std::string puzzle, Request request) {
  const auto input = co_await puzzle_named(puzzle).generate(request);
  if (!input) co_return refusal_reply(input.error());
  Json json = begin_reply({});
  co_return finish(json.key("input").text(*input).key("version").number(kGeneratorVersion));
}

Task<std::string> trace_reply(std::string_view input, std::string name, TraceRequest request) {
  const Puzzle& puzzle = puzzle_named(name);
  Trace trace{puzzle.methods[request.method], request};
  const auto output = co_await puzzle.follow_method(input, trace);
  co_return output ? trace.reply(*output) : refusal_reply(output.error());
}

void write_place(Json& json, Place place) {
  json.begin_object().key("line").number(place.line).key("column").number(place.column);
  json.end_object();
}

Task<std::string> locate_reply(std::string_view input, std::string puzzle, int game) {
  Warnings warnings;
  const auto location = co_await puzzle_named(puzzle).locate(input, game, warnings);
  if (!location) co_return refusal_reply(location.error());
  Json json = begin_reply(warnings);
  write_place(json.key("start"), location->start);
  write_place(json.key("end"), location->end);
  json.key("heightFirst").boolean(location->height_first);
  json.key("separator").text({&location->separator, location->separator == 0 ? 0U : 1U});
  json.key("cells").array(location->cells, [&](Place cell) { write_place(json, cell); });
  co_return finish(json);
}

Task<std::string> game_at_reply(std::string_view input, std::string puzzle, int line) {
  const auto game_at = puzzle_named(puzzle).game_at;
  const int game = game_at == nullptr ? 0 : co_await game_at(input, line);
  Json json = begin_reply({});
  co_return finish(json.key("game").number(game));
}

Task<std::string> recognise_reply(std::string_view input) {
  Json json = begin_reply({});
  json.key("puzzle");
  for (const Puzzle& puzzle : kPuzzles) {
    if (co_await puzzle.recognises(input)) co_return finish(json.text(puzzle.name));
  }
  co_return finish(json.null());
}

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
  emscripten::value_object<TraceRequest>("TraceRequest")
      .field("method", &TraceRequest::method)
      .field("from", &TraceRequest::from)
      .field("count", &TraceRequest::count)
      .field("onlyStart", &TraceRequest::only_start)
      .field("language", &TraceRequest::language);

  export_call<judge_reply>("judge(call, puzzle, task, language)");
  export_call<compare_reply>("compare(call, expected)");
  export_call<generate_reply>("generate(call, puzzle, request)");
  export_call<trace_reply>("trace(call, puzzle, request)");
  export_call<game_at_reply>("gameAt(call, puzzle, line)");
  export_call<locate_reply>("locate(call, puzzle, game)");
  export_call<recognise_reply>("recognise(call)");
}

}  // namespace triptych
