// Ships, from contest input to contest output.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "contest/puzzle.h"
#include "ships/explanation/trace.h"
#include "ships/generate.h"
#include "ships/inputs.h"
#include "ships/parse.h"
#include "ships/shapes.h"
#include "ships/shrink.h"
#include "ships/solve.h"
#include "ships/tasks.h"

namespace triptych::ships {

std::string_view name_of(Verdict verdict);
// `game` counts from 1.
std::string contest_output(int game, Verdict verdict, Language language);

struct Contents {
  int games = 0;
  // The game asked for, or the last one if there are fewer.
  std::optional<Game> chosen;
  int chosen_index = 0;
  // How many more games give their height first than their width.
  int height_first_lead = 0;
};

// Reads a whole file without solving it, so that a mistake at its end is reported at once.
Task<Result<Contents>> read_through(std::string_view input, int wanted, Warnings& warnings);

Task<Result<Judgement>> judge(std::string_view input, Language language);
Task<Result<Location>> locate(std::string_view input, int game, Warnings& warnings);
Task<int> game_at(std::string_view input, int line);
Task<bool> recognises(std::string_view input);

inline constexpr std::array kFacts = {Fact{"mostMisses", kMostMisses},
                                      Fact{"contestMisses", kContestMisses},
                                      Fact{"fleetSquares", kFleetSquares}};

inline constexpr Puzzle kPuzzle{
    .name = "ships",
    .file_name = "ships",
    .description = "Decide each game of a ships file",
    .yes_or_no = true,
    .either_size_order = true,
    .sizes = SizeRange{kLeastSize, kMostSize},
    .least_new_size = kLeastNewSize,
    .facts = kFacts,
    .methods = kMethods,
    .tasks = kTasks,
    .judge = judge,
    .generate = generate,
    .follow_method = follow_method,
    .locate = locate,
    .game_at = game_at,
    .recognises = recognises,
    .simpler_inputs = simpler_inputs,
    .small_input = small_input,
    .fresh = {.most_size = 10, .choices = 32},
    .inputs = kFileOfFleets,
};

}  // namespace triptych::ships
