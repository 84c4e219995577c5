#include "skill/tools/studio/studio.hpp"

#include "skill/reload/live_edition.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web.hpp"

namespace lantern::test {
namespace {

struct Desk {
  DataCopy data;
  skill::studio::Studio studio{data.folders()};

  skill::HttpResponse post(const std::string& path, const Json& body) {
    return studio.handle({.path = path, .headers = {{"host", "127.0.0.1"}}, .body = body.dump()});
  }
  Json preview(const std::string& key, const std::string& text) {
    return Json::parse(post("/api/preview", {{"key", key}, {"text", text}}).body);
  }
  int save(const std::string& key, const std::string& text, const Json& base) {
    return post("/api/save", {{"key", key}, {"text", text}, {"base", base}}).status;
  }
};

}  // namespace

TEST_CASE("A draft is shown in each branch and in the same turn of a real fight", "[http]") {
  Desk desk;
  const Json first = desk.preview("round_dealt_2", "{enemy_count, plural, one {One} other {Many}} for {damage}.");
  CHECK(first.at("problems").empty());
  REQUIRE(first.at("branches").size() == 2);
  CHECK(first.at("branches").at(1).at("text") == "Many for 31.");

  const Json second = desk.preview("round_dealt_2", "Zap, {damage}.");
  REQUIRE(second.at("focus") == first.at("focus"));
  CHECK_HAS(second.at("turns").at(second.at("focus").get<std::size_t>()).dump(), R"("text":"Zap, )");
  CHECK_HAS(desk.preview("round_dealt", "{damag}").at("problems").dump(), "did you mean");
}

TEST_CASE("A save changes one text and no other byte, and never overwrites an edit made elsewhere", "[http]") {
  Desk desk;
  const std::string name = "locales/en/zz.arb";
  desk.data.erase("waited");
  desk.data.write(
      name, "\xEF\xBB\xBF{\r\n\t\"waited\" :  \"A \\\"pause\\\".\",\r\n\t\"@waited\": {\"description\": \"d\"}\r\n}");

  CHECK(desk.save("waited", "Mine.", "Something stale.") == 409);
  CHECK(desk.save("waited", "Mine.", nullptr) == 409);
  CHECK(desk.save("waited", "{broken", "A \"pause\".") == 422);
  CHECK(desk.save("waited", "Hush, Zoë.", "A \"pause\".") == 200);
  CHECK(desk.save("waited_2", "Still.", nullptr) == 200);
  CHECK(read_file(desk.data.path(name)) ==
        "\xEF\xBB\xBF{\r\n\t\"waited\" :  \"Hush, Zoë.\",\r\n\t\"waited_2\": \"Still.\",\r\n\t\"@waited\": "
        "{\"description\": \"d\"}\r\n}");
}

TEST_CASE("The studio refuses other origins", "[http]") {
  Desk desk;
  CHECK_THROWS_AS(
      desk.studio.handle(
          {.path = "/api/save", .headers = {{"host", "127.0.0.1"}, {"origin", "https://example.com"}}, .body = "{}"}),
      skill::Rejection);
}

TEST_CASE("An edit is picked up, and a broken one leaves the last good text", "[http]") {
  const DataCopy data;
  skill::LiveEdition live(data.folders(), [&] { return data.load(); });
  const auto pinned = live.current();
  const auto after_editing = [&](const std::string& text) {
    data.reword("cancelled", text);
    live.refresh();
    return live.current()->locale_for("en").catalog->phrase({.key = "cancelled"});
  };
  CHECK(after_editing("Edited.") == "Edited.");
  CHECK(after_editing("Edited {again") == "Edited.");
  CHECK(after_editing("Edited '{again}'.") == "Edited.");
  CHECK(after_editing("Mended it.") == "Mended it.");
  CHECK(live.current()->locale_for("en").listener == pinned->locale_for("en").listener);

  data.write("locales/en/grammar/4.json", R"({"intents": {"flee": {"phrases": ["zorbly"]}}})");
  live.refresh();
  CHECK(live.current()->locale_for("en").listener->intent_of_phrase("zorbly") == intents::Intent::flee);
  CHECK(pinned->locale_for("en").catalog->phrase({.key = "cancelled"}) == "Another time, then.");
}

}  // namespace lantern::test
