// Exits with 42 if the input keeps every promise of the statement, byte for byte.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

#include "fleets.h"

namespace {

int line_number = 0;

void require(bool holds, const char* expected) {
  if (holds) return;
  std::cerr << "line " << line_number << ": expected " << expected << '\n';
  std::exit(43);
}

std::string next_line() {
  std::string line;
  ++line_number;
  require(std::getline(std::cin, line).good(), "a line and its line end");
  return line;
}

Grid read_grid(const std::string& size_line) {
  for (std::size_t width = 2; width <= 16; ++width) {
    for (std::size_t height = 2; height <= 16; ++height) {
      if (size_line != std::to_string(width) + ' ' + std::to_string(height)) continue;
      Grid grid(height);
      for (std::string& row : grid) {
        row = next_line();
        require(row.size() == width, "a row as long as the width");
        require(row.find_first_not_of("xo.") == std::string::npos, "only x, o and dots");
      }
      return grid;
    }
  }
  require(false, "a width and a height from 2 to 16");
  return {};
}

bool fleet_fits(const Grid& grid) {
  std::ptrdiff_t hits = 0;
  for (const std::string& row : grid) hits += std::count(row.begin(), row.end(), 'x');
  if (hits > 28) return false;
  bool fits = false;
  Fleets{grid}.for_each([&fits](const Squares& /*layout*/) {
    fits = true;
    return false;
  });
  return fits;
}

}  // namespace

int main() {
  std::string line = next_line();
  do {
    require(fleet_fits(read_grid(line)), "a grid that some fleet fits");
    require(next_line().empty(), "a blank line");
    line = next_line();
  } while (line != "0 0");
  require(std::cin.peek() == EOF, "nothing after 0 0");
  return 42;
}
