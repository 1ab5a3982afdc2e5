#include "contest/envelope.h"

namespace triptych {
namespace {

void write(Json& json, const Diagnostic& diagnostic) {
  json.begin_object();
  json.key("code").text(diagnostic.name());
  json.key("line").number(diagnostic.place.line);
  json.key("column").number(diagnostic.place.column);
  json.key("message").text(diagnostic.message());
  json.key("found").text(diagnostic.found);
  json.key("expected").text(diagnostic.expected);
  json.end_object();
}

}  // namespace

Json begin_reply(const Warnings& warnings) {
  Json json;
  json.begin_object().key("ok").boolean(true);
  json.key("warnings").array(warnings.list(), [&](const Diagnostic& each) { write(json, each); });
  return json;
}

std::string finish(Json& reply) { return reply.end_object().take(); }

std::string refusal_reply(const Diagnostic& error) {
  Json json;
  json.begin_object().key("ok").boolean(false);
  write(json.key("error"), error);
  return finish(json);
}

}  // namespace triptych
