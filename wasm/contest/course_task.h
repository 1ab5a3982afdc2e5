// A small programming task on the way to a puzzle's contest problem. It reads the contest's input.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "contest/inputs.h"
#include "core/task.h"
#include "text/diagnostic.h"

namespace triptych {

inline constexpr int kNoNumber = -1;

// What to draw on the input, to make a task's answer plain. Cells count from 0, row by row.
struct Sketch {
  // The word of the output that it explains, from 0. With none, it serves the words that have none.
  int word = kNoNumber;
  std::vector<int> marked;
  std::vector<int> path;
  // For each cell, a number to write on it, or kNoNumber. Empty if there are none.
  std::vector<int> numbers;
  // For each cell, the letter of the piece that lies on it, or a dot. Empty if there are none.
  std::string pieces;
};

// For one word of the output.
inline constexpr std::size_t kMostSketches = 24;

// Marks the cells and numbers them from 1, so that their count can be read off.
inline Sketch counted(const std::vector<int>& cells, int area, int word = kNoNumber) {
  Sketch sketch{.word = word, .marked = cells, .numbers = std::vector<int>(area, kNoNumber)};
  int count = 0;
  for (const int cell : cells) sketch.numbers[cell] = ++count;
  return sketch;
}

struct TaskAnswer {
  std::string output;
  // None where the puzzle's own proof says it better.
  std::vector<Sketch> sketches;
};

struct CourseTask {
  std::string_view name;
  // Refuses an input that has no answer.
  Task<Result<TaskAnswer>> (*answer)(std::string_view input, Warnings& warnings);
  InputRules inputs;
};

// Makes a CourseTask's `answer` from the puzzle's reader and a function of what that has read.
template <auto kRead, auto kAnswer>
Task<Result<TaskAnswer>> reading(std::string_view input, Warnings& warnings) {
  const auto board = kRead(input, warnings);
  if (!board) co_return Refusal{board.error()};
  if constexpr (requires { kAnswer(*board).await_resume(); }) {
    co_return co_await kAnswer(*board);
  } else {
    co_return kAnswer(*board);
  }
}

}  // namespace triptych
