#include "contest/trace.h"

#include "contest/envelope.h"

namespace triptych {

Trace::Trace(const Method& method, TraceRequest request) : method_(method), request_(request) {
  written_.begin_array();
}

Json& Trace::begin_step(std::string_view kind) {
  if (step_is_open_) written_.end_object();
  step_is_open_ = true;
  return written_.begin_object().key("kind").text(kind).key("work").number(work_);
}

bool Trace::may_go_on() {
  const bool at_cap = method_.cap && work_ >= *method_.cap;
  const bool has_start = steps_ - request_.from >= request_.count && work_ >= method_.quick_work;
  stopped_ = at_cap || (request_.only_start && has_start);
  return !stopped_;
}

std::string Trace::reply(std::string_view output) {
  Json json = begin_reply(warnings_);
  if (stopped_) {
    json.key("output").null().key("work").null().key("stepCount").null();
  } else {
    step("answer");
    json.key("output").text(output).key("work").number(work_).key("stepCount").number(steps_);
  }
  if (request_.only_start) json.key("finished").boolean(!stopped_);
  if (step_is_open_) written_.end_object();
  return finish(json.key("steps").token(written_.end_array().take()));
}

void write_row_and_column(Json& json, int row, int column) {
  json.begin_object().key("row").number(row).key("column").number(column).end_object();
}

}  // namespace triptych
