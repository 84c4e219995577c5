#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>

#include "tests/support/table.hpp"

namespace lantern::test {

struct CertificateRequest {
  std::string name;
  std::string alternative_name;
  bool authority = false;
  game::Time from = noon - std::chrono::hours(24);
  game::Time until = noon + std::chrono::hours(24);
};

/// A certificate and its key, made for one test run.
class Certificate {
 public:
  /// Self-signed when there is no issuer.
  explicit Certificate(const CertificateRequest& request, const Certificate* issuer = nullptr);

  [[nodiscard]] std::string pem() const;
  /// In base 64.
  [[nodiscard]] std::string sign(const std::string& body, const char* digest = "SHA256") const;

 private:
  std::shared_ptr<EVP_PKEY> key_;
  std::shared_ptr<X509> certificate_;
};

}  // namespace lantern::test
