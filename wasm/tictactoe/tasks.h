// The tasks that lead up to masterly tic-tac-toe. docs/course.md says what each prints.
#pragma once

#include <array>
#include <string_view>

#include "contest/course_task.h"
#include "tictactoe/board.h"
#include "tictactoe/inputs.h"

namespace triptych::tictactoe {

// Unlike the contest problem, a task has no answer for a malformed protocol.
Result<Board> nine_marks(std::string_view input, Warnings& warnings);

TaskAnswer count_marks(Board board);
TaskAnswer who_has_a_line(Board board);
TaskAnswer count_threats(Board board);
TaskAnswer status_of(Board board);
Result<TaskAnswer> count_games(Board board);

inline constexpr std::array kTasks = {
    CourseTask{"count", reading<nine_marks, count_marks>, kAnyBoard},
    CourseTask{"lines", reading<nine_marks, who_has_a_line>, kAnyBoard},
    CourseTask{"threats", reading<nine_marks, count_threats>, kBoardWithThreats},
    CourseTask{"status", reading<nine_marks, status_of>, kAnyBoard},
    CourseTask{"games", reading<nine_marks, count_games>, kFinishedBoard},
};

}  // namespace triptych::tictactoe
