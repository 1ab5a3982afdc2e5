// Notices a program that writes for ever, before it fills the disk.
//
// RLIMIT_FSIZE would be simpler, but it limits a file's length, not the room that it takes, and the
// .NET runtime starts by making an empty memory file terabytes long.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <span>

namespace triptych::cli {

inline constexpr int kMostFileMegabytes = 64;

// Looks at `outputs` and, where there is a /proc, at every file that the process or one of its
// descendants has open for writing.
bool writes_too_much(pid_t process, std::span<const std::filesystem::path> outputs);

}  // namespace triptych::cli
