// Follows one method of solving: counts its work and its steps, and writes down the steps that were
// asked for. A method does exactly what its two programs in web/NAME/methods/ do, in the same
// order, as the two are shown side by side.
#pragma once

#include <string>
#include <string_view>

#include "contest/puzzle.h"
#include "core/json.h"
#include "text/diagnostic.h"

namespace triptych {

struct TraceRequest {
  int method = 0;  // an index into Puzzle::methods
  int from = 0;
  int count = 0;
  // Give up once the steps are written and the method's `quick_work` is done.
  bool only_start = false;
  Language language = Language::kAzerbaijani;
};

class Trace {
 public:
  Trace(const Method& method, TraceRequest request);

  [[nodiscard]] const TraceRequest& request() const { return request_; }
  Warnings& warnings() { return warnings_; }

  [[nodiscard]] int work() const { return work_; }
  void add_work(int amount = 1) { work_ += amount; }

  // From 0 to 1; 0 if there is no cap.
  [[nodiscard]] double share_of_cap() const {
    return method_.cap ? static_cast<double>(work_) / *method_.cap : 0;
  }

  // Counts a step. If it is one of those asked for, returns its open object, for its own fields.
  Json* step(std::string_view kind) {
    const int index = steps_++ - request_.from;
    return index >= 0 && index < request_.count ? &begin_step(kind) : nullptr;
  }

  // A method that can run long asks this before it does more work, and returns at once on a no.
  bool may_go_on();
  [[nodiscard]] bool stopped() const { return stopped_; }

  // Ends the trace. `output` is ignored if the method was stopped.
  std::string reply(std::string_view output);

 private:
  Json& begin_step(std::string_view kind);

  Method method_;
  TraceRequest request_;
  Warnings warnings_;
  Json written_;
  int work_ = 0;
  int steps_ = 0;
  bool step_is_open_ = false;
  bool stopped_ = false;
};

// Writes { row, column }.
void write_row_and_column(Json& json, int row, int column);

}  // namespace triptych
