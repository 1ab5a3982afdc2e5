// What must hold for any bytes at all. A check that fails aborts, which the fuzzer reports.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/diagnostic.h"

namespace fuzz {

// Reads an input, and writes what it read as clean contest text.
using Rewrite = triptych::Result<std::string> (*)(std::string_view input,
                                                  triptych::Warnings& warnings);

// A refusal names a place in the input. What is accepted reads the same once it has been written
// out clean, and once it has been decoded to UTF-8, as the page does with a file.
int check_reader(Rewrite rewrite, const std::uint8_t* data, std::size_t size);

// For a grid that is accepted: it reads the same with its line ends turned into spaces, wherever
// the input's bytes choose.
void check_reflowed(Rewrite rewrite, const std::uint8_t* data, std::size_t size);

}  // namespace fuzz
