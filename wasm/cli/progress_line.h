// One line that rewrites itself on a terminal, and an occasional line in a log.
#pragma once

#include <unistd.h>

#include <chrono>
#include <format>
#include <iostream>
#include <optional>
#include <string_view>

namespace triptych::cli {

class ProgressLine {
 public:
  void show(std::string_view text) {
    const auto pause = std::chrono::milliseconds{on_terminal_ ? 100 : 5000};
    if (shown_ && Clock::now() - *shown_ < pause) return;
    shown_ = Clock::now();
    std::cerr << (on_terminal_ ? std::format("\r\x1b[K{}", text) : std::format("{}\n", text));
  }

  void clear() {
    if (on_terminal_) std::cerr << "\r\x1b[K";
    shown_.reset();
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  std::optional<Clock::time_point> shown_;
};

}  // namespace triptych::cli
