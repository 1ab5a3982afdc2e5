#include "text/lines.h"

namespace triptych::text {
namespace {

// A DOS end mark with data after it is not honoured: that would drop the data silently.
bool only_padding(Decoder rest) {
  while (!rest.empty()) {
    const char32_t c = rest.take();
    if (c != kDosEndMark && !is_space(c) && !take_line_end(c, rest)) return false;
  }
  return true;
}

// Leaves out the DOS end mark and the padding after it.
Decoder without_end_mark(Decoder whole) {
  for (Decoder rest = whole; !rest.empty();) {
    const Decoder here = rest;
    if (rest.take() == kDosEndMark) return only_padding(rest) ? whole.until(here) : whole;
  }
  return whole;
}

}  // namespace

std::string printable(char32_t character) {
  const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
  const bool invisible = (character >= 0x200B && character <= 0x200F) ||
                         (character >= 0x2028 && character <= 0x202E) ||
                         (character >= 0x2060 && character <= 0x206F) || character == 0xAD;
  std::string out;
  if (control || invisible) {
    out = "U+";
    for (int shift = 12; shift >= 0; shift -= 4) {
      out += std::string_view{"0123456789ABCDEF"}[(character >> shift) % 16];
    }
  } else {
    append_utf8(out, character);
  }
  return out;
}

std::string Line::excerpt() const {
  constexpr int kLongest = 24;
  std::string out;
  Decoder rest = characters;
  for (int i = 0; i < kLongest && !rest.empty(); ++i) {
    const char32_t c = rest.take();
    out += printable(is_space(c) ? U' ' : c);
  }
  return rest.empty() ? out : out + "…";
}

Result<Decoder> open_text(std::string_view bytes) {
  if (bytes.size() > kMostBytes) {
    return refuse("input-too-large", {1, 1}, "", std::to_string(kMostMegabytes));
  }
  const Decoder whole{bytes};
  return bytes.contains(static_cast<char>(kDosEndMark)) ? without_end_mark(whole) : whole;
}

Line read_line(Decoder& text, int number) {
  Place place{number, 1};
  Decoder rest = text;
  while (!rest.empty() && is_space(rest.peek())) {
    rest.take();
    ++place.column;
  }
  const Decoder start = rest;
  Decoder end = rest;
  while (!rest.empty()) {
    const char32_t c = rest.take();
    if (take_line_end(c, rest)) break;
    if (!is_space(c)) end = rest;
  }
  text = rest;
  return {start.until(end), place};
}

Result<Lines> Lines::open(std::string_view bytes) {
  const auto text = open_text(bytes);
  if (!text) return Refusal{text.error()};
  Lines lines{*text};
  lines.take();
  if (lines.done()) return refuse("empty-input", {1, 1});
  return lines;
}

Line Lines::take() {
  const Line taken = line_;
  line_.characters = {};
  while (done() && !rest_.empty()) line_ = read_line(rest_, line_.place.line + 1);
  return taken;
}

}  // namespace triptych::text
