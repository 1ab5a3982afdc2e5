// The rules for a row that a spreadsheet wrote. Elsewhere its marks are read as gaps.
#pragma once

#include "text/diagnostic.h"
#include "text/grid_format.h"
#include "text/scanner.h"

namespace triptych::text {

// Each field must hold one cell. Otherwise a comma typed for a dot, or an empty cell, would vanish.
Result<void> check_fields(const Piece& row, const GridFormat& format);

// A comma, a semicolon, or 0 if the row has neither.
char separator_of(const Line& row);

}  // namespace triptych::text
