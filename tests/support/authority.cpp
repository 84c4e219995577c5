#include "tests/support/authority.hpp"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace lantern::test {
namespace {

std::vector<unsigned char> bytes_of(const std::string& text) { return {text.begin(), text.end()}; }

void extend(X509* certificate, int kind, const std::string& value) {
  const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> extension(
      X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str()), X509_EXTENSION_free);
  X509_add_ext(certificate, extension.get(), -1);
}

}  // namespace

Certificate::Certificate(const CertificateRequest& request, const Certificate* issuer)
    : key_(EVP_RSA_gen(2048), EVP_PKEY_free), certificate_(X509_new(), X509_free) {
  const Certificate& signer = issuer != nullptr ? *issuer : *this;
  X509* made = certificate_.get();
  X509_set_version(made, X509_VERSION_3);
  ASN1_INTEGER_set(X509_get_serialNumber(made), 1);
  ASN1_TIME_set(X509_getm_notBefore(made), request.from.time_since_epoch().count());
  ASN1_TIME_set(X509_getm_notAfter(made), request.until.time_since_epoch().count());
  const auto name = bytes_of(request.name);
  X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "CN", MBSTRING_ASC, name.data(),
                             static_cast<int>(name.size()), -1, 0);
  X509_set_issuer_name(made, X509_get_subject_name(signer.certificate_.get()));
  X509_set_pubkey(made, key_.get());
  extend(made, NID_basic_constraints, request.authority ? "critical,CA:TRUE" : "CA:FALSE");
  if (!request.alternative_name.empty()) {
    extend(made, NID_subject_alt_name, "DNS:" + request.alternative_name);
  }
  X509_sign(made, signer.key_.get(), EVP_sha256());
}

std::string Certificate::pem() const {
  const std::unique_ptr<BIO, decltype(&BIO_free)> sink(BIO_new(BIO_s_mem()), BIO_free);
  PEM_write_bio_X509(sink.get(), certificate_.get());
  std::string text(BIO_ctrl_pending(sink.get()), '\0');
  BIO_read(sink.get(), text.data(), static_cast<int>(text.size()));
  return text;
}

std::string Certificate::sign(const std::string& body, const char* digest) const {
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> signing(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::vector<unsigned char> signature(256);
  std::size_t length = signature.size();
  EVP_DigestSignInit(signing.get(), nullptr, EVP_get_digestbyname(digest), nullptr, key_.get());
  EVP_DigestSign(signing.get(), signature.data(), &length, bytes_of(body).data(), body.size());
  std::vector<unsigned char> encoded(2 * length);
  const int written = EVP_EncodeBlock(encoded.data(), signature.data(), static_cast<int>(length));
  return {encoded.begin(), encoded.begin() + written};
}

}  // namespace lantern::test
