// The files in tests/cases.
#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "ships/parse.h"

namespace oracle {

inline std::string read_case(const std::string& name) {
  const std::ifstream file{std::string{TRIPTYCH_CASES} + "/" + name, std::ios::binary};
  if (!file) throw std::runtime_error{"no such case: " + name};
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

inline std::vector<triptych::ships::Board> boards_in(const std::string& text) {
  triptych::Warnings warnings;
  auto reader = triptych::ships::GameReader::open(text, warnings).value();
  std::vector<triptych::ships::Board> boards;
  while (const auto game = reader.next(warnings).value()) boards.push_back(game->board);
  return boards;
}

}  // namespace oracle
