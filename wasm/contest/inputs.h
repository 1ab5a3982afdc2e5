// Which inputs a task or a contest problem may be given, and where to get more of them.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "core/random.h"
#include "core/task.h"
#include "text/diagnostic.h"

namespace triptych {

// The inputs that are one step simpler than a given one, the boldest first. There may be thousands,
// so each is made only when it is asked for. They need not keep a statement's promises.
struct SimplerInputs {
  std::size_t count = 0;
  std::function<std::string(std::size_t index)> make;
};

// One input, written as a test, with no side longer than `most_size`. A size below the puzzle's
// least useful one is taken as that.
using SmallInput = Task<std::string> (*)(Random& random, int most_size);

struct InputRules {
  // The same boards as a test would give them: written cleanly, the width first. Refuses an input
  // that breaks a promise of the statement, even if the solver has an answer to it.
  Task<Result<std::string>> (*as_test)(std::string_view input);
  // In place of the puzzle's own, where that would seldom keep the promises or give some answer.
  SmallInput small_input = nullptr;
  // Whether a plain method in plain Python needs only a moment for this test. Null if it always
  // does.
  Task<bool> (*is_quick)(std::string_view test) = nullptr;
};

// How a puzzle's fresh tests are chosen.
struct FreshDraw {
  int most_size = 0;
  // How many inputs to choose from. More spread the answers better, and take longer.
  int choices = 0;
};

}  // namespace triptych
