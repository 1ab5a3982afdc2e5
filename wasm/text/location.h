// Where a game stands in its text, so that an edit can change that much and no more.
#pragma once

#include <vector>

#include "text/diagnostic.h"

namespace triptych {

struct Location {
  // Both take in the quotes of CSV.
  Place start;  // of its size line, or of its first row if it has none
  Place end;    // just past its last cell
  bool height_first = false;
  char separator = 0;        // between its cells, if it is CSV
  std::vector<Place> cells;  // where each begins, row by row
};

}  // namespace triptych
