// Which inputs a task or a contest problem may be given, and where to get more of them.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "core/task.h"
#include "text/diagnostic.h"

namespace triptych {

// The inputs that are one step simpler than a given one, the boldest first. There may be thousands,
// so each is made only when it is asked for. They need not keep a statement's promises.
struct SimplerInputs {
  std::size_t count = 0;
  std::function<std::string(std::size_t index)> make;
};

struct InputRules {
  // The same boards as a test would give them: written cleanly, the width first. Refuses an input
  // that breaks a promise of the statement, even if the solver has an answer to it.
  Task<Result<std::string>> (*as_test)(std::string_view input);
};

}  // namespace triptych
