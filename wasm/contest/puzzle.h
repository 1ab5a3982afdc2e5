// What every puzzle offers to the two front ends, in terms of contest text alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/task.h"
#include "text/diagnostic.h"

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

// The tasks read their input while they run: it must outlive them.
struct Puzzle {
  std::string_view name;
  Task<Result<Judgement>> (*judge)(std::string_view input, Language language);
  Task<Result<std::string>> (*generate)(Request request);
};

}  // namespace triptych
