#pragma once

#include <optional>
#include <string>

namespace lantern::skill::alexa {

/// The URL in its one normal form, if it names a place where only Amazon can put a certificate.
std::optional<std::string> trusted_certificate_url(std::string_view url);

}  // namespace lantern::skill::alexa
