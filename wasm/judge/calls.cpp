// What the page's judge asks of this folder. Its programs run elsewhere and take their time, so no
// call waits for one, and nothing is kept between calls.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "bindings/call.h"
#include "contest/envelope.h"
#include "judge/fresh.h"
#include "judge/shrinker.h"
#include "judge/size_order.h"
#include "judge/suite.h"
#include "puzzles.h"

namespace triptych {
namespace {

void write_sketch(Json& json, const Sketch& sketch) {
  const auto write_number = [&](int number) {
    number == kNoNumber ? json.null() : json.number(number);
  };
  json.begin_object().key("word");
  write_number(sketch.word);
  json.key("marked").array(sketch.marked, write_number);
  json.key("path").array(sketch.path, write_number);
  json.key("numbers").array(sketch.numbers, write_number);
  json.key("pieces").text(sketch.pieces).end_object();
}

Task<std::string> sketch_reply(std::string_view input, std::string puzzle, std::string task) {
  Warnings warnings;
  const CourseTask* named = puzzle_named(puzzle).task_named(task);
  Result<TaskAnswer> answer = TaskAnswer{};  // The contest problem has no sketch.
  if (named != nullptr) answer = co_await named->answer(input, warnings);
  if (!answer) co_return refusal_reply(answer.error());
  Json json = begin_reply(warnings);
  json.key("verdicts").text("").key("output").text(answer->output);
  json.key("sketches").array(answer->sketches, [&](const auto& each) { write_sketch(json, each); });
  co_return finish(json);
}

Task<std::string> answer_reply(std::string_view input, std::string name, std::string task_name,
                               Language language, SizeOrder order) {
  const Puzzle& puzzle = puzzle_named(name);
  const CourseTask* task = puzzle.task_named(task_name);
  const auto test = co_await puzzle.inputs_of(task).as_test(input);
  if (!test) co_return refusal_reply(test.error());
  // The input as typed, for the warnings about it.
  const auto judgement = co_await judge_task(puzzle, task, input, language);
  if (!judgement) co_return refusal_reply(judgement.error());
  Json json = begin_reply(judgement->warnings);
  json.key("verdicts").text(judgement->verdicts).key("output").text(judgement->output);
  co_return finish(
      json.key("input").text(puzzle.either_size_order ? in_order(*test, order) : *test));
}

std::string suite_reply(std::string_view suite, SizeOrder order) {
  Json json = begin_reply({});
  json.key("tests").array(read_suite(suite), [&](const SuiteTest& test) {
    json.begin_object().key("name").text(test.name).key("group").text(test.group);
    json.key("input").text(in_order(test.input, order)).end_object();
  });
  return finish(json);
}

Task<std::string> fresh_reply(std::string_view suite, std::string name, std::string task,
                              std::uint32_t seed, SizeOrder order) {
  const Puzzle& puzzle = puzzle_named(name);
  const auto inputs = co_await fresh_inputs(puzzle, puzzle.task_named(task), suite, seed);
  Json json = begin_reply({});
  json.key("inputs").array(inputs, [&](const auto& input) { json.text(in_order(input, order)); });
  co_return finish(json);
}

Task<std::string> seeded_reply(std::string_view /*input*/, std::string name, std::string task,
                               std::uint32_t seed, int most_size) {
  const Puzzle& puzzle = puzzle_named(name);
  const std::string input = co_await seeded_input(puzzle, puzzle.task_named(task), seed, most_size);
  Json json = begin_reply({});
  co_return finish(json.key("input").text(input));
}

// `outcomes` has a 1 for each input so far that the program passed, and a 0 for each other.
std::string probe_reply(std::string_view suite, const std::string& failed_input, SizeOrder order,
                        const std::string& outcomes) {
  SizeOrderProbe probe{failed_input, read_suite(suite), order};
  for (const char outcome : outcomes) {
    if (probe.next()) probe.record(outcome == '1');
  }
  Json json = begin_reply({});
  json.key("next").nullable(probe.next(), [&](const std::string& input) { json.text(input); });
  return finish(json.key("readsOtherOrder").boolean(probe.reads_other_order()));
}

std::string text_of(ShrinkCursor cursor) {
  return std::to_string(cursor.index) + ' ' + std::to_string(cursor.ruled_out);
}

// The empty text is the start.
ShrinkCursor cursor_in(const std::string& text) {
  char* rest = nullptr;
  const std::size_t index = std::strtoul(text.c_str(), &rest, 10);
  return {index, std::strtoul(rest, nullptr, 10)};
}

Task<std::string> shrink_reply(std::string_view failed_input, std::string name, std::string task,
                               SizeOrder order, std::string cursor) {
  const Puzzle& puzzle = puzzle_named(name);
  const auto next =
      co_await shrink_step(puzzle, puzzle.task_named(task), failed_input, order, cursor_in(cursor));
  Json json = begin_reply({});
  json.key("next").nullable(next, [&](const ShrinkStep& step) {
    json.begin_object().key("input").text(step.input);
    json.key("ifFailed").text(text_of(step.if_failed));
    json.key("ifPassed").text(text_of(step.if_passed)).end_object();
  });
  co_return finish(json);
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::enum_<SizeOrder>("SizeOrder")
      .value("widthFirst", SizeOrder::kWidthFirst)
      .value("heightFirst", SizeOrder::kHeightFirst);
  export_call<sketch_reply>("sketchTask(call, puzzle, task)");
  export_call<answer_reply>("answer(call, puzzle, task, language, order)");
  export_call<suite_reply>("readSuite(call, order)");
  export_call<fresh_reply>("freshInputs(call, puzzle, task, seed, order)");
  export_call<seeded_reply>("seededInput(call, puzzle, task, seed, mostSize)");
  export_call<probe_reply>("probeSizeOrder(call, failedInput, order, outcomes)");
  export_call<shrink_reply>("shrink(call, puzzle, task, order, cursor)");
}

}  // namespace triptych
