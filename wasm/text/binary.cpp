#include "text/binary.h"

#include <algorithm>
#include <array>

#include "text/decoder.h"
#include "text/lines.h"

namespace triptych::text {
namespace {

// These formats may open with a long stretch of text.
bool has_signature(std::string_view bytes) {
  constexpr auto kSignatures =
      std::to_array<std::string_view>({"%PDF-", "\x89PNG", "\xFF\xD8\xFF", "PK\x03\x04"});
  return std::ranges::any_of(kSignatures,
                             [bytes](std::string_view start) { return bytes.starts_with(start); });
}

// Terminals leave escapes in text, and DOS leaves its end marks.
bool is_stray_control(char32_t c) {
  return c < ' ' && !is_space(c) && c != '\x1B' && c != kDosEndMark;
}

// Private use, or no character at all.
bool is_unassigned(char32_t c) {
  return (c >= 0xE000 && c <= 0xF8FF) || c == 0xFFFE || c == 0xFFFF;
}

// A tenth of random bytes read as controls in UTF-8, and a tenth as unassigned in UTF-16.
// Undecodable bytes prove nothing: text in an old code page is full of them.
bool has_many_oddities(Decoder rest) {
  constexpr int kSampled = 2048;
  constexpr int kForgiven = 2;
  const bool guessed_utf16 = rest.encoding() != Encoding::kUtf8 && !rest.had_byte_order_mark();
  int characters = 0;
  int odd = 0;
  for (; characters < kSampled && !rest.empty(); ++characters) {
    const char32_t c = rest.take();
    if (take_line_end(c, rest)) continue;
    if (is_stray_control(c) || (guessed_utf16 && is_unassigned(c))) ++odd;
  }
  return odd > std::max(kForgiven, characters / 100);
}

}  // namespace

Result<void> expect_text(std::string_view bytes) {
  if (has_signature(bytes) || has_many_oddities(Decoder{bytes})) return refuse("not-text", {1, 1});
  return {};
}

}  // namespace triptych::text
