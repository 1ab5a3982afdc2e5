// The tasks that lead up to Maze Tac Toe. docs/course.md says what each prints.
#pragma once

#include <array>

#include "contest/course_task.h"
#include "maze/inputs.h"
#include "maze/maze.h"
#include "maze/parse.h"

namespace triptych::maze {

TaskAnswer find_start(const Maze& maze);
TaskAnswer count_reachable(const Maze& maze);
TaskAnswer nearest_paper(const Maze& maze);
TaskAnswer write_all_papers(const Maze& maze);

inline constexpr std::array kTasks = {
    CourseTask{"start", reading<parse, find_start>, kAnyMaze},
    CourseTask{"reach", reading<parse, count_reachable>, kAnyMaze},
    CourseTask{"nearest", reading<parse, nearest_paper>, kAnyMaze},
    CourseTask{"moo", reading<parse, write_all_papers>, kAnyMaze},
};

}  // namespace triptych::maze
