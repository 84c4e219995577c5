#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>

#include "game/core/time.hpp"

namespace lantern::skill::alexa {

/// The certificate authorities that a chain must lead to.
class TrustedRoots {
 public:
  static TrustedRoots of_the_system();
  static TrustedRoots from_pem(std::string_view pem);

  [[nodiscard]] X509_STORE* store() const { return store_.get(); }

 private:
  TrustedRoots();

  std::shared_ptr<X509_STORE> store_;
};

/// The key of a certificate that has been shown to be Amazon's, and for how long its whole chain is good.
class Signer {
 public:
  /// Throws a `Rejection` that names what is wrong with the chain, which has its leaf first.
  Signer(std::string_view pem_chain, const TrustedRoots& roots, game::Time now);

  [[nodiscard]] bool valid_at(game::Time now) const { return now >= not_before_ && now <= not_after_; }

  /// SHA-256 with RSA and PKCS #1 v1.5 padding, over the bytes exactly as they arrived.
  [[nodiscard]] bool signed_this(std::string_view body, std::string_view base64_signature) const;

 private:
  std::shared_ptr<EVP_PKEY> key_;
  game::Time not_before_ = game::Time::min();
  game::Time not_after_ = game::Time::max();
};

}  // namespace lantern::skill::alexa
