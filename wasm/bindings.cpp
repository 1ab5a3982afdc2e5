// The Embind front end. JavaScript makes a Call, fills its input, starts one operation and advances
// it until it is done. The replies after each advance, joined, are the result as JSON.
// web/solver/calls.ts checks the arguments.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "contest/replies.h"
#include "maze/replies.h"
#include "puzzles.h"
#include "ships/replies.h"
#include "tictactoe/replies.h"

// libc++ lets a program replace this. Its own version would bring printf into the download.
// Only its later versions declare it noexcept.
constexpr bool kAbortIsNoexcept = noexcept(std::__libcpp_verbose_abort(""));
void std::__libcpp_verbose_abort(const char* /*format*/, ...) noexcept(kAbortIsNoexcept) {
  __builtin_trap();
}

namespace triptych {
namespace {

using std::string;

// The module inside dist/triptych.js leaves out what only the full page and the package need.
constexpr bool kPanelsOnly = TRIPTYCH_PANELS_ONLY;

constexpr auto kOffered = [] {
  auto puzzles = kPuzzles;
  for (Puzzle& puzzle : puzzles) puzzle.generate = kPanelsOnly ? nullptr : puzzle.generate;
  return puzzles;
}();

Task<string> finished(string reply) { co_return reply; }

emscripten::val view_of(string& bytes) {
  return emscripten::val{emscripten::typed_memory_view(bytes.size(), bytes.data())};
}

struct Call {
  explicit Call(int input_bytes) : input(input_bytes, '\0') {}

  void start(Task<string> task) { job = std::make_unique<Job<string>>(std::move(task)); }
  void start(string text) { start(finished(std::move(text))); }

  bool advance(double milliseconds) {
    constexpr int kStepsBetweenClockReads = 16;
    const double deadline = emscripten_get_now() + milliseconds;
    reply.clear();
    for (int steps = 1; !job->done(); ++steps) {
      if (!reply.empty()) return false;
      if (steps % kStepsBetweenClockReads == 0 && emscripten_get_now() >= deadline) return false;
      job->step();
    }
    reply = job->take_result();
    return true;
  }

  string input;
  std::unique_ptr<Job<string>> job;
  string reply;
};

Language language_of(bool english) { return english ? Language::kEnglish : Language::kAzerbaijani; }

// A negative number leaves that choice open.
void generate(Call& call, const string& puzzle, std::uint32_t seed, bool for_tests, int width,
              int height, int difficulty, int answer) {
  Request request{.seed = seed, .mix = for_tests ? Mix::kTests : Mix::kLesson};
  if (width >= 0) request.size = {width, height};
  if (difficulty >= 0) request.difficulty = static_cast<Difficulty>(difficulty);
  if (answer >= 0) request.answer = answer != 0;
  call.start(generate_reply(puzzle_named(puzzle, kOffered), request));
}

void check(Call& call, const string& puzzle, const string& output, bool english) {
  call.start(check_reply(puzzle_named(puzzle, kOffered), call.input, output, language_of(english)));
}

// Each byte of `squares` is one shot.
void play_ships(Call& call, int misses, const string& squares) {
  std::vector<int> shots;
  for (const char square : squares) shots.push_back(static_cast<unsigned char>(square));
  call.start(ships::play_reply(call.input, misses, std::move(shots)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(triptych) {
  emscripten::function("heapBytes", emscripten_get_heap_size);
  // clang-format off
  const emscripten::class_<Call> call{"Call"};
  call.constructor<int>()
      .function("input", +[](Call& c) { return view_of(c.input); })
      .function("advance", &Call::advance)
      .function("progress", +[](Call& c) { return c.job->progress(); })
      .function("reply", +[](Call& c) { return view_of(c.reply); })

      .function("decode", +[](Call& c) { c.start(decode_reply(c.input, &c.reply)); })
      .function("judge", +[](Call& c, const string& puzzle, bool english) {
        c.start(judge_reply(puzzle_named(puzzle, kOffered), c.input, language_of(english)));
      })

      .function("explainProtocol", +[](Call& c) { c.start(tictactoe::explain_reply(c.input)); })
      .function("masterlyGames", +[](Call& c) { c.start(tictactoe::masterly_games_reply(c.input)); })
      .function("playGame", +[](Call& c, const string& game) { c.start(tictactoe::play_reply(game)); })
      .function("completeGame", +[](Call& c, const string& start, bool masterly) {
        c.start(tictactoe::complete_game_reply(c.input, start, masterly));
      })

      .function("solveMaze", +[](Call& c) { c.start(maze::solve_reply(c.input)); })
      .function("winningBoards", +[](Call& c) { c.start(maze::winning_boards_reply(c.input)); })
      .function("walkMaze", +[](Call& c, const string& steps) { c.start(maze::walk_reply(c.input, steps)); })
      .function("shortestWalk", +[](Call& c, const string& board) {
        c.start(maze::shortest_walk_reply(c.input, board));
      })

      .function("shipShapes", +[](Call& c) { c.start(ships::shapes_reply()); })
      .function("explainShips", +[](Call& c) { c.start(ships::explain_reply(c.input)); })
      .function("countLayouts", +[](Call& c) { c.start(ships::census_reply(c.input)); })
      .function("fewestMisses", +[](Call& c) { c.start(ships::fewest_misses_reply(c.input)); })
      .function("playShips", play_ships)
      .function("solveShips", +[](Call& c, int game, bool english) {
        c.start(ships::solve_reply(c.input, game, language_of(english)));
      });
  // clang-format on
  if (!kPanelsOnly) call.function("generate", generate).function("check", check);
}

}  // namespace triptych
