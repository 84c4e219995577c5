#pragma once

#include "skill/edition/edition.hpp"
#include "skill/platforms/exchange.hpp"

namespace lantern::skill {

/// A file under assets/web, with headers that let it load nothing from elsewhere. Rejects any other path.
HttpResponse web_file(const std::filesystem::path& assets, const std::string& path);

/// The play page's labels in each language, since it holds no words of its own.
HttpResponse page_words(const Edition& edition);

}  // namespace lantern::skill
