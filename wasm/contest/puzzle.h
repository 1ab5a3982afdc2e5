// What every puzzle offers to the two front ends, in terms of contest text alone.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "contest/course_task.h"
#include "core/task.h"
#include "text/diagnostic.h"
#include "text/location.h"

namespace triptych {

enum class Language : std::uint8_t { kAzerbaijani, kEnglish };

struct Judgement {
  std::string output;
  Warnings warnings;
  // For an input of many games: the first letter of each one's verdict.
  std::string verdicts;
};

enum class Difficulty : std::uint8_t { kEasy, kMedium, kHard };
// Lesson puzzles are worth solving by hand; the tests mix adds edge cases for checking programs.
enum class Mix : std::uint8_t { kLesson, kTests };

// Seeds are kept in links and course notes, so what a seed gives never changes within a version.
inline constexpr int kGeneratorVersion = 1;

struct Size {
  int width = 0;
  int height = 0;
};

// What is left open takes a default in a lesson, and varies with the seed in the tests mix.
struct Request {
  std::uint32_t seed = 0;
  Mix mix = Mix::kLesson;
  std::optional<Size> size;
  std::optional<Difficulty> difficulty;
  std::optional<bool> answer;
};

// Of a side of the grid.
struct SizeRange {
  int least = 0;
  int most = 0;
};

// A number of a puzzle's own that TypeScript needs to know.
struct Fact {
  std::string_view name;
  int value = 0;
};

// A way to solve a puzzle that can be followed step by step: see trace.h.
struct Method {
  std::string_view name;
  // The work at which it is stopped. Absent if it always ends soon enough.
  std::optional<int> cap;
  // About 10 ms of its work. The default is for a method that never takes much longer in all.
  int quick_work = std::numeric_limits<int>::max();
};

class Trace;

struct Puzzle {
  std::string_view name;
  std::string_view file_name;    // of its contest files, before .in and .out
  std::string_view description;  // of its subcommand
  // Then its output has a Language, and a Request may ask for the answer.
  bool yes_or_no = false;
  // Its size lines may give the width or the height first.
  bool either_size_order = false;
  // Both are absent if it has only one size.
  std::optional<SizeRange> sizes;
  // By Difficulty: the least n for which `generate` makes a lesson puzzle of n×n.
  std::optional<std::array<int, 3>> least_new_size;
  std::span<const Fact> facts;
  std::span<const Method> methods;
  // In the order of the course. The contest problem comes after them.
  std::span<const CourseTask> tasks;

  // The tasks read their input while they run: it must outlive them.
  Task<Result<Judgement>> (*judge)(std::string_view input, Language language);
  Task<Result<std::string>> (*generate)(Request request);
  // The contest output, by the method that `trace` asks for.
  Task<Result<std::string>> (*follow_method)(std::string_view input, Trace& trace);
  // These two only read. `game` counts from 0, and one past the last means the last.
  Task<Result<Location>> (*locate)(std::string_view input, int game, Warnings& warnings);
  // Only where a file can hold many games: the last one that begins on or before this line.
  Task<int> (*game_at)(std::string_view input, int line) = nullptr;
  // Whether the text is well formed, and plainly meant for this puzzle.
  Task<bool> (*recognises)(std::string_view input);
  // For finding the simplest input that still shows a mistake.
  SimplerInputs (*simpler_inputs)(std::string_view input);
  // Any kind of board. Unlike `generate`, it may change what a seed gives.
  SmallInput small_input;
  FreshDraw fresh;
  // Of the contest problem.
  InputRules inputs;

  // Null for the contest problem, whose name is empty.
  [[nodiscard]] constexpr const CourseTask* task_named(std::string_view wanted) const {
    for (const CourseTask& task : tasks) {
      if (task.name == wanted) return &task;
    }
    return nullptr;
  }

  [[nodiscard]] constexpr const InputRules& inputs_of(const CourseTask* task) const {
    return task == nullptr ? inputs : task->inputs;
  }
};

// The output of a task, or with null of the contest problem.
inline Task<Result<Judgement>> judge_task(const Puzzle& puzzle, const CourseTask* task,
                                          std::string_view input, Language language) {
  if (task == nullptr) co_return co_await puzzle.judge(input, language);
  Judgement judgement;
  const auto answer = co_await task->answer(input, judgement.warnings);
  if (!answer) co_return Refusal{answer.error()};
  judgement.output = answer->output;
  co_return judgement;
}

}  // namespace triptych
