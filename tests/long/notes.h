// What the probes of methods.test.ts use. A note is a line of JSON on standard error.
#pragma once

#include <algorithm>
#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

struct Json {
  std::string text;
};

template <typename Value>
std::string json(const Value& value) {
  if constexpr (std::is_same_v<Value, Json>) {
    return value.text;
  } else if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_same_v<Value, char> || std::is_same_v<Value, std::string>) {
    return std::string{'"'} + value + '"';
  } else if constexpr (std::is_integral_v<Value>) {
    return std::to_string(value);
  } else {
    std::string items;
    const auto add = [&](const auto& item) { items += (items.empty() ? "" : ",") + json(item); };
    if constexpr (std::ranges::range<Value>) {
      std::ranges::for_each(value, add);
    } else {
      std::apply([&](const auto&... each) { (add(each), ...); }, value);
    }
    return "[" + items + "]";
  }
}

void note(const char* tags, const auto& value) {
  std::cerr << json(std::tuple(Json{tags}, value)) << '\n';
}

auto with(auto set, const auto& item) {
  set.insert(item);
  return set;
}

// The numbers below `end` that pass.
std::vector<int> those(int end, auto passes) {
  std::vector<int> numbers;
  for (int number = 0; number < end; number++) {
    if (passes(number)) numbers.push_back(number);
  }
  return numbers;
}
