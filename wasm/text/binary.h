// Tells a picture, a document or a program from text.
#pragma once

#include <string_view>

#include "text/diagnostic.h"

namespace triptych::text {

// Looks only at the first few KB. Text with a stray control character or two passes, so that its
// reader can point at them.
Result<void> expect_text(std::string_view bytes);

}  // namespace triptych::text
