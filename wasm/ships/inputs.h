// The inputs that the contest problem and each task may be given.
#pragma once

#include <string>
#include <string_view>

#include "contest/inputs.h"
#include "ships/small_input.h"

namespace triptych::ships {

// Any number of games, and a fleet fits in each.
Task<Result<std::string>> fleets_as_test(std::string_view input);
// These three take exactly one game.
Task<Result<std::string>> grid_as_test(std::string_view input);
Task<Result<std::string>> fleet_as_test(std::string_view input);
Task<Result<std::string>> few_layouts_as_test(std::string_view input);

Task<bool> has_short_search(std::string_view test);

inline constexpr InputRules kFileOfFleets{fleets_as_test, small_file, has_short_search};
inline constexpr InputRules kAnyGrid{grid_as_test};
inline constexpr InputRules kGridToSearch{grid_as_test, small_near_miss, has_short_search};
inline constexpr InputRules kGridWithFleet{fleet_as_test};
inline constexpr InputRules kGridWithFewLayouts{few_layouts_as_test, small_open_game,
                                                has_short_search};

}  // namespace triptych::ships
