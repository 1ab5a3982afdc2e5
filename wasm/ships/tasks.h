// The tasks that lead up to Ships. Each reads one game. docs/course.md says what each prints.
#pragma once

#include <array>

#include "contest/course_task.h"
#include "ships/board.h"
#include "ships/inputs.h"
#include "ships/parse.h"

namespace triptych::ships {

Result<TaskAnswer> count_hidden(Board board);
TaskAnswer count_places(Board board);
Task<TaskAnswer> does_a_fleet_fit(Board board);
Task<Result<TaskAnswer>> count_layouts(Board board);

inline constexpr std::array kTasks = {
    CourseTask{"hidden", reading<parse_one, count_hidden>, kGridWithFleet},
    CourseTask{"places", reading<parse_one, count_places>, kAnyGrid},
    CourseTask{"fits", reading<parse_one, does_a_fleet_fit>, kGridToSearch},
    CourseTask{"layouts", reading<parse_one, count_layouts>, kGridWithFewLayouts},
};

}  // namespace triptych::ships
