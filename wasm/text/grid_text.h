// What stands around the data of a maze or ships file: the titles and code fences that come along
// when a sample is copied from a page.
#pragma once

#include <string_view>

#include "text/diagnostic.h"
#include "text/grid_format.h"
#include "text/scanner.h"

namespace triptych::text {

bool is_at_fence(const Scanner& text);

// As open_text, and refuses what is not text.
Result<Scanner> open_grid_text(std::string_view bytes);
// Skips the title and the opening fence. True if a size line comes next, false if a bare grid does.
bool skip_preamble(Scanner& text, const GridFormat& format, Warnings& warnings);
// After the data, only a closing fence may follow.
Result<void> expect_end(Scanner& text, Warnings& warnings);

}  // namespace triptych::text
