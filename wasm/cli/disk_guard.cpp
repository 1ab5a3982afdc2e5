#include "cli/disk_guard.h"

#include <sys/stat.h>

#include <algorithm>
#include <format>
#include <fstream>
#include <system_error>

namespace triptych::cli {
namespace {

namespace fs = std::filesystem;

bool is_too_large(const fs::path& file) {
  constexpr int kBlocksInMegabyte = 2048;
  struct stat status{};
  return stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         status.st_blocks / kBlocksInMegabyte >= kMostFileMegabytes;
}

// A link in /proc/PID/fd has the permissions with which its file was opened.
bool is_open_for_writing(const fs::path& link) {
  struct stat status{};
  return lstat(link.c_str(), &status) == 0 && (status.st_mode & S_IWUSR) != 0;
}

bool holds_too_large_file(pid_t process) {
  // The process may end at any moment, so an error only ends the listing.
  std::error_code error;
  for (fs::directory_iterator link{std::format("/proc/{}/fd", process), error};
       link != fs::directory_iterator{}; link.increment(error)) {
    if (is_open_for_writing(*link) && is_too_large(*link)) return true;
  }
  std::ifstream children{std::format("/proc/{0}/task/{0}/children", process)};
  for (pid_t child = 0; children >> child;) {
    if (holds_too_large_file(child)) return true;
  }
  return false;
}

}  // namespace

bool writes_too_much(pid_t process, std::span<const fs::path> outputs) {
  return std::ranges::any_of(outputs, is_too_large) || holds_too_large_file(process);
}

}  // namespace triptych::cli
