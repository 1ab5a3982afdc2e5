// The envelope of every result that goes to JavaScript: { ok, warnings, ... } or { ok, error }.
#pragma once

#include <string>

#include "core/json.h"
#include "text/diagnostic.h"

namespace triptych {

// An open object: add the fields, then call finish().
Json begin_reply(const Warnings& warnings);
std::string finish(Json& reply);

std::string refusal_reply(const Diagnostic& error);

}  // namespace triptych
