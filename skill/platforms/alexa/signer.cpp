#include "skill/platforms/alexa/signer.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <algorithm>
#include <vector>

#include "skill/platforms/exchange.hpp"

namespace lantern::skill::alexa {
namespace {

template <auto Free>
struct Freer {
  void operator()(auto* object) const { Free(object); }
};

template <class Object, auto Free>
using Owned = std::unique_ptr<Object, Freer<Free>>;

void free_chain(STACK_OF(X509) * chain) { sk_X509_pop_free(chain, X509_free); }

Owned<STACK_OF(X509), free_chain> read_chain(std::string_view pem) {
  const Owned<BIO, BIO_free> source(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  Owned<STACK_OF(X509), free_chain> chain(sk_X509_new_null());
  const auto no_password = [](char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) { return 0; };
  while (X509* certificate = source ? PEM_read_bio_X509(source.get(), nullptr, no_password, nullptr) : nullptr) {
    sk_X509_push(chain.get(), certificate);
  }
  ERR_clear_error();
  return chain;
}

game::Time time_of(const ASN1_TIME* time) {
  std::tm fields{};
  ASN1_TIME_to_tm(time, &fields);
  return game::Time(std::chrono::seconds(timegm(&fields)));
}

std::vector<unsigned char> decode_base64(std::string_view text) {
  const std::vector<unsigned char> letters(text.begin(), text.end());
  std::vector<unsigned char> bytes(text.size());
  const int length = EVP_DecodeBlock(bytes.data(), letters.data(), static_cast<int>(letters.size()));
  // OpenSSL decodes the padding as zeros.
  const int padding = (text.ends_with('=') ? 1 : 0) + (text.ends_with("==") ? 1 : 0);
  bytes.resize(static_cast<std::size_t>(std::max(0, length - padding)));
  return bytes;
}

}  // namespace

TrustedRoots::TrustedRoots() : store_(X509_STORE_new(), X509_STORE_free) {}

TrustedRoots TrustedRoots::of_the_system() {
  TrustedRoots roots;
  X509_STORE_set_default_paths(roots.store());
  return roots;
}

TrustedRoots TrustedRoots::from_pem(std::string_view pem) {
  TrustedRoots roots;
  const auto chain = read_chain(pem);
  for (int index = 0; index < sk_X509_num(chain.get()); ++index) {
    X509_STORE_add_cert(roots.store(), sk_X509_value(chain.get(), index));
  }
  return roots;
}

Signer::Signer(std::string_view pem_chain, const TrustedRoots& roots, game::Time now) {
  const auto chain = read_chain(pem_chain);
  X509* leaf = sk_X509_value(chain.get(), 0);
  if (leaf == nullptr) {
    throw Rejection("SignatureCertChainUrl holds no certificate");
  }
  const Owned<X509_STORE_CTX, X509_STORE_CTX_free> check(X509_STORE_CTX_new());
  if (X509_STORE_CTX_init(check.get(), roots.store(), leaf, chain.get()) != 1) {
    throw std::runtime_error("OpenSSL cannot check certificates");
  }
  constexpr std::string_view host = "echo-api.amazon.com";
  X509_VERIFY_PARAM* demands = X509_STORE_CTX_get0_param(check.get());
  X509_VERIFY_PARAM_set_time(demands, now.time_since_epoch().count());
  X509_VERIFY_PARAM_set_auth_level(demands, 2);
  X509_VERIFY_PARAM_set_hostflags(demands, X509_CHECK_FLAG_NEVER_CHECK_SUBJECT | X509_CHECK_FLAG_NO_WILDCARDS);
  X509_VERIFY_PARAM_set1_host(demands, host.data(), host.size());
  if (X509_verify_cert(check.get()) != 1) {
    ERR_clear_error();
    throw Rejection(std::string("the signing certificate is not trusted: ") +
                    X509_verify_cert_error_string(X509_STORE_CTX_get_error(check.get())));
  }
  STACK_OF(X509)* verified = X509_STORE_CTX_get0_chain(check.get());
  for (int index = 0; index < sk_X509_num(verified); ++index) {
    not_before_ = std::max(not_before_, time_of(X509_get0_notBefore(sk_X509_value(verified, index))));
    not_after_ = std::min(not_after_, time_of(X509_get0_notAfter(sk_X509_value(verified, index))));
  }
  key_.reset(X509_get_pubkey(leaf), EVP_PKEY_free);
  if (!key_ || EVP_PKEY_get_base_id(key_.get()) != EVP_PKEY_RSA) {
    throw Rejection("the signing certificate has no RSA key");
  }
}

bool Signer::signed_this(std::string_view body, std::string_view base64_signature) const {
  const std::vector<unsigned char> signature = decode_base64(base64_signature);
  const Owned<EVP_MD_CTX, EVP_MD_CTX_free> check(EVP_MD_CTX_new());
  const bool genuine = EVP_DigestVerifyInit(check.get(), nullptr, EVP_sha256(), nullptr, key_.get()) == 1 &&
                       EVP_DigestVerifyUpdate(check.get(), body.data(), body.size()) == 1 &&
                       EVP_DigestVerifyFinal(check.get(), signature.data(), signature.size()) == 1;
  ERR_clear_error();
  return genuine;
}

}  // namespace lantern::skill::alexa
