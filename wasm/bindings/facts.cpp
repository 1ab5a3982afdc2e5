// What TypeScript needs to know before the module has loaded. The build writes it to facts.js.
#include <emscripten/bind.h>

#include <string>

#include "core/json.h"
#include "judge/groups.h"
#include "puzzles.h"
#include "text/codes.h"
#include "text/lines.h"

namespace triptych {
namespace {

void write_puzzle(Json& json, const Puzzle& puzzle) {
  json.begin_object().key("fileName").text(puzzle.file_name);
  json.key("yesOrNo").boolean(puzzle.yes_or_no);
  json.key("eitherSizeOrder").boolean(puzzle.either_size_order);
  json.key("sizes").nullable(puzzle.sizes, [&](SizeRange sizes) {
    json.begin_object().key("least").number(sizes.least).key("most").number(sizes.most);
    json.end_object();
  });
  json.key("leastNewSize").nullable(puzzle.least_new_size, [&](const auto& sizes) {
    const auto [easy, medium, hard] = sizes;
    json.begin_object().key("easy").number(easy).key("medium").number(medium);
    json.key("hard").number(hard).end_object();
  });
  json.key("methods").begin_object();
  for (const Method& method : puzzle.methods) {
    json.key(method.name).begin_object();
    json.key("cap").nullable(method.cap, [&](int cap) { json.number(cap); }).end_object();
  }
  json.end_object().key("tasks").begin_object();
  for (const CourseTask& task : puzzle.tasks) json.key(task.name).boolean(true);
  json.end_object();
  for (const Fact& fact : puzzle.facts) json.key(fact.name).number(fact.value);
  json.end_object();
}

std::string facts() {
  Json json;
  json.begin_object().key("mostBytes").number(text::kMostBytes);
  json.key("groups").begin_object();
  for (const Group& group : kGroups) json.key(group.name).boolean(group.counts);
  json.end_object().key("puzzles").begin_object();
  for (const Puzzle& puzzle : kPuzzles) write_puzzle(json.key(puzzle.name), puzzle);
  json.end_object().key("diagnostics").begin_object();
  for (const Wording& wording : kWordings) json.key(wording.name).text(wording.message);
  return json.end_object().end_object().take();
}

}  // namespace

EMSCRIPTEN_BINDINGS(facts) { emscripten::function("facts", facts); }

}  // namespace triptych
