// After the one miss a single layout must remain, so a shot is safe if just one layout has water
// there. A subset of a winnable set is winnable: safe shots may come in any order, and the search
// can stop as soon as the layouts found so far cannot be won.
#include <algorithm>
#include <iostream>
#include <vector>

#include "fleets.h"

namespace {

bool is_winnable(std::vector<Squares> layouts) {
  while (layouts.size() > 1) {
    Squares missed_once;
    Squares missed_twice;
    for (const Squares& layout : layouts) {
      missed_twice |= missed_once & ~layout;
      missed_once |= ~layout;
    }
    const Squares safe = missed_once & ~missed_twice;
    const auto dropped = std::find_if(layouts.begin(), layouts.end(), [&](const Squares& layout) {
      return (safe & ~layout).any();
    });
    if (dropped == layouts.end()) return false;
    layouts.erase(dropped);
  }
  return true;
}

bool can_win(const Grid& grid) {
  std::vector<Squares> layouts;
  bool winnable = false;
  Fleets{grid}.for_each([&](const Squares& layout) {
    if (std::find(layouts.begin(), layouts.end(), layout) != layouts.end()) return true;
    layouts.push_back(layout);
    winnable = is_winnable(layouts);
    return winnable;
  });
  return winnable;
}

}  // namespace

int main() {
  int width = 0;
  int height = 0;
  for (int game = 1; std::cin >> width >> height && width > 0; ++game) {
    Grid grid(height);
    for (std::string& row : grid) std::cin >> row;
    std::cout << "Game #" << game << (can_win(grid) ? "\nyes.\n\n" : "\nno.\n\n");
  }
}
