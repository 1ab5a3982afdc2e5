// A folder of numbered tests. Whatever a run would overwrite, or leave mixed in among its own
// tests, is first moved to a new folder inside it.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "cli/files.h"

namespace triptych::cli {

class TestFolder {
 public:
  explicit TestFolder(std::filesystem::path path) : path_(std::move(path)) {}

  // Writes NAME.in and NAME.out.
  Io<void> save(const std::string& name, std::string_view input, std::string_view output);
  // For when all are saved.
  Io<void> set_older_tests_aside();
  // For the user. Empty if nothing was moved.
  [[nodiscard]] std::string moves() const;

 private:
  Io<void> set_aside(const std::filesystem::path& file);

  std::filesystem::path path_;
  std::filesystem::path aside_;
  std::set<std::string> saved_;
  int moved_ = 0;
};

}  // namespace triptych::cli
