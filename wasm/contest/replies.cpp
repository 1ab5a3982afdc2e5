#include "contest/replies.h"

#include <optional>

#include "contest/compare.h"
#include "contest/envelope.h"
#include "text/decoder.h"

namespace triptych {
namespace {

void write_line(Json& json, const std::optional<std::string>& line) {
  if (line) {
    json.text(*line);
  } else {
    json.null();
  }
}

}  // namespace

Task<std::string> judge_reply(Puzzle puzzle, std::string_view input, Language language) {
  const auto judgement = co_await puzzle.judge(input, language);
  if (!judgement) co_return refusal_reply(judgement.error());
  Json json = begin_reply(judgement->warnings);
  json.key("verdicts").text(judgement->verdicts).key("output").text(judgement->output);
  co_return finish(json);
}

Task<std::string> check_reply(Puzzle puzzle, std::string_view input, std::string output,
                              Language language) {
  const auto judgement = co_await puzzle.judge(input, language);
  if (!judgement) co_return refusal_reply(judgement.error());
  Json json = begin_reply(judgement->warnings);
  const auto difference = first_difference(judgement->output, output);
  json.key("difference");
  if (!difference) co_return finish(json.null());
  json.begin_object().key("line").number(difference->line).key("game").number(difference->game);
  write_line(json.key("expected"), difference->expected);
  write_line(json.key("found"), difference->found);
  co_return finish(json.end_object());
}

Task<std::string> generate_reply(Puzzle puzzle, Request request) {
  const auto input = co_await puzzle.generate(request);
  if (!input) co_return refusal_reply(input.error());
  Json json = begin_reply({});
  co_return finish(json.key("input").text(*input).key("version").number(kGeneratorVersion));
}

Task<std::string> decode_reply(std::string_view bytes, std::string* outbox) {
  constexpr std::size_t kCharactersInPart = 1 << 16;
  Json json = begin_reply({});
  json.key("text").begin_text();
  for (text::Decoder rest{bytes}; !rest.empty();) {
    *outbox += json.more_text(take_text(rest, kCharactersInPart)).take();
    co_await Pause{};
  }
  co_return finish(json.end_text());
}

}  // namespace triptych
