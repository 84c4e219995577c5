#include <map>
#include <optional>

#include "skill/platforms/alexa/certificate_url.hpp"
#include "tests/support/authority.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web.hpp"

namespace lantern::test {
namespace {

using std::chrono::hours;
using std::chrono::seconds;

constexpr const char* amazon_url = "https://s3.amazonaws.com/echo.api/echo-api-cert.pem";
constexpr const char* amazon_host = "echo-api.amazon.com";

struct Authorities {
  Certificate root{{.name = "Test root", .authority = true}};
  Certificate middle{{.name = "Test intermediate", .authority = true, .until = noon + hours(12)}, &root};
  Certificate leaf{{.name = "Alexa", .alternative_name = amazon_host}, &middle};
};

const Authorities& authorities() {
  static const Authorities made;
  return made;
}

/// A public server that trusts our root, and fetches from a string.
struct VerifyingSite {
  std::optional<std::string> served = authorities().leaf.pem() + authorities().middle.pem();
  int fetches = 0;
  Site site{{.is_public = true,
             .verifier = std::make_shared<skill::alexa::Verifier>(
                 "our-skill", skill::alexa::TrustedRoots::from_pem(authorities().root.pem()),
                 [this](const std::string& /*url*/) {
                   ++fetches;
                   return served;
                 })}};

  /// "ok", or the cause of a 400.
  [[nodiscard]] std::string verdict(const std::string& body, const std::map<std::string, std::string>& headers) const {
    const skill::HttpResponse response = site.post("/alexa", body, headers);
    CHECK((response.status == 200 || response.status == 400));
    return response.status == 200 ? "ok" : response.body;
  }

  [[nodiscard]] std::string send(const Json& request, const Certificate& signer = authorities().leaf,
                                 const std::string& url = amazon_url) const {
    return verdict(request.dump(), {{"signature-256", signer.sign(request.dump())}, {"signaturecertchainurl", url}});
  }
};

Json sent_at(game::Time time, const std::string& type = "LaunchRequest") {
  Json request = envelope(type);
  request["request"]["timestamp"] = skill::format_timestamp(time);
  return request;
}

}  // namespace

TEST_CASE("A certificate's address must be Amazon's, once normalised", "[platforms]") {
  for (const char* url : {amazon_url, "https://s3.amazonaws.com:443/echo.api/echo-api-cert.pem",
                          "HTTPS://S3.AMAZONAWS.COM/echo.api/echo-api-cert.pem",
                          "https://s3.amazonaws.com/echo.api/../echo.api/echo-api-cert.pem"}) {
    CHECK(skill::alexa::trusted_certificate_url(url) == amazon_url);
  }
  for (const char* url :
       {"http://s3.amazonaws.com/echo.api/c.pem", "https://example.com/echo.api/c.pem",
        "https://s3.amazonaws.com/EcHo.aPi/c.pem", "https://s3.amazonaws.com/invalid.path/c.pem",
        "https://s3.amazonaws.com:563/echo.api/c.pem", "https://s3.amazonaws.com/echo.api/../other/c.pem",
        "https://s3.amazonaws.com.example.com/echo.api/c.pem", "https://s3.amazonaws.com@example.com/echo.api/c.pem",
        "https://s3.amazonaws.com/echo.api/%2e%2e/other/c.pem", "https://s3.amazonaws.com/echo.api.evil/c.pem", ""}) {
    INFO(url);
    CHECK_FALSE(skill::alexa::trusted_certificate_url(url));
  }
}

TEST_CASE("The signature must be SHA-256, over the very bytes received", "[platforms]") {
  VerifyingSite server;
  const std::string body = envelope("LaunchRequest").dump();
  const Certificate& leaf = authorities().leaf;
  const auto signed_with = [](const std::string& signature) {
    return std::map<std::string, std::string>{{"signature-256", signature}, {"signaturecertchainurl", amazon_url}};
  };
  CHECK_HAS(server.verdict(body, {}), "both required");
  CHECK_HAS(server.verdict(body, {{"signature", leaf.sign(body, "SHA1")}, {"signaturecertchainurl", amazon_url}}),
            "both required");
  CHECK_HAS(server.verdict(body, signed_with(leaf.sign(body, "SHA1"))), "does not match");
  CHECK_HAS(server.verdict(body + " ", signed_with(leaf.sign(body))), "does not match");
  CHECK_HAS(server.verdict(body, signed_with("not base 64 =")), "does not match");
  CHECK(server.site.store.contents().empty());
  CHECK(server.verdict(body, signed_with(leaf.sign(body))) == "ok");
}

TEST_CASE("The chain must be current, name Amazon exactly, and lead to a trusted root", "[platforms]") {
  const auto verdict_on = [](const CertificateRequest& request, const Certificate* issuer,
                             const std::string& rest_of_chain) {
    const Certificate leaf(request, issuer);
    VerifyingSite server;
    server.served = leaf.pem() + rest_of_chain;
    return server.send(envelope("LaunchRequest"), leaf);
  };
  const Certificate& root = authorities().root;
  const CertificateRequest good{.name = "Alexa 2", .alternative_name = amazon_host};
  CHECK(verdict_on(good, &root, "") == "ok");
  CHECK_HAS(verdict_on(good, nullptr, ""), "not trusted");
  CHECK_HAS(verdict_on(good, &authorities().leaf, authorities().leaf.pem() + authorities().middle.pem()),
            "not trusted");
  CHECK_HAS(verdict_on({.name = amazon_host}, &root, ""), "ostname mismatch");
  CHECK_HAS(verdict_on({.name = "Any", .alternative_name = "*.amazon.com"}, &root, ""), "ostname mismatch");
  CHECK_HAS(verdict_on({.name = "Old", .alternative_name = amazon_host, .until = noon - seconds(1)}, &root, ""),
            "expired");
  CHECK_HAS(verdict_on({.name = "Soon", .alternative_name = amazon_host, .from = noon + seconds(1)}, &root, ""),
            "not yet valid");

  VerifyingSite server;
  server.served = "<Error>NoSuchKey</Error>";
  CHECK_HAS(server.send(envelope("LaunchRequest")), "holds no certificate");
  server.served.reset();
  CHECK_HAS(server.send(envelope("LaunchRequest")), "could not be fetched");
}

TEST_CASE("A request must be within 150 seconds, or an hour old if it is a skill event", "[platforms]") {
  const VerifyingSite server;
  CHECK(server.send(sent_at(noon - seconds(150))) == "ok");
  CHECK(server.send(sent_at(noon + seconds(150))) == "ok");
  CHECK_HAS(server.send(sent_at(noon - seconds(151))), "timestamp");
  CHECK_HAS(server.send(sent_at(noon + seconds(151))), "timestamp");
  CHECK(server.send(sent_at(noon - hours(1), "AlexaSkillEvent.SkillDisabled")) == "ok");
  CHECK_HAS(server.send(sent_at(noon - seconds(3601), "AlexaSkillEvent.SkillDisabled")), "timestamp");

  Json request = envelope("LaunchRequest");
  request["request"]["timestamp"] = "2026-06-01T14:00:00.250+02:00";
  CHECK(server.send(request) == "ok");
  request["request"]["timestamp"] = "now";
  CHECK_HAS(server.send(request), "timestamp");
}

TEST_CASE("A request for another skill, or with a foreign address, is refused before anything is fetched",
          "[platforms]") {
  const VerifyingSite server;
  Json request = envelope("LaunchRequest");
  CHECK_HAS(server.send(request, authorities().leaf, "https://example.com/echo.api/c.pem"), "not one of Amazon's");
  request["session"]["application"]["applicationId"] = "their-skill";
  CHECK_HAS(server.send(request), "applicationId");
  CHECK(server.fetches == 0);
}

TEST_CASE("Certificates are cached, within a bound, and only while the whole chain is good", "[platforms]") {
  VerifyingSite server;
  const auto fetches_after = [&](const std::string& url) {
    CHECK(server.send(envelope("LaunchRequest"), authorities().leaf, url) == "ok");
    return server.fetches;
  };
  CHECK(fetches_after(amazon_url) == 1);
  CHECK(fetches_after(amazon_url) == 1);
  for (int other = 0; other < 16; ++other) {
    fetches_after(amazon_url + std::to_string(other));
  }
  CHECK(fetches_after(amazon_url) == 18);

  server.site.now = noon + hours(13);
  CHECK_HAS(server.send(sent_at(server.site.now)), "expired");
}

}  // namespace lantern::test
