#include "skill/platforms/alexa/verifier.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "skill/platforms/alexa/certificate_url.hpp"

namespace lantern::skill::alexa {
namespace {

/// Amazon may deliver a skill event up to an hour late. Nothing may come from the future.
bool timely(const Envelope& envelope, game::Time now) {
  using std::chrono::seconds;
  constexpr auto skill_events = game::name_list(
      "AlexaSkillEvent.SkillEnabled", "AlexaSkillEvent.SkillDisabled", "AlexaSkillEvent.SkillAccountLinked",
      "AlexaSkillEvent.SkillPermissionAccepted", "AlexaSkillEvent.SkillPermissionChanged");
  constexpr seconds tolerance(150);
  const seconds oldest = game::contains(skill_events, envelope.type) ? seconds(3600) : tolerance;
  return envelope.timestamp && *envelope.timestamp >= now - oldest && *envelope.timestamp <= now + tolerance;
}

}  // namespace

/// The cheap checks come first, so that a careless forgery never makes us fetch anything.
void Verifier::verify(const HttpRequest& request, const Envelope& envelope, game::Time now) {
  const std::string signature = request.header("signature-256");
  const std::string given_url = request.header("signaturecertchainurl");
  if (signature.empty() || given_url.empty()) {
    throw Rejection("the Signature-256 and SignatureCertChainUrl headers are both required");
  }
  const auto url = trusted_certificate_url(given_url);
  if (!url) {
    throw Rejection("SignatureCertChainUrl is not one of Amazon's certificate addresses");
  }
  if (!timely(envelope, now)) {
    throw Rejection("request.timestamp is unreadable, or too far from this server's clock");
  }
  if (envelope.application != skill_id_) {
    throw Rejection("the applicationId is not this skill's");
  }
  if (!signer_at(*url, now).signed_this(request.body, signature)) {
    throw Rejection("the signature does not match the body");
  }
}

Signer Verifier::signer_at(const std::string& url, game::Time now) {
  const auto cached_for_url = [&](const auto& entry) { return entry.first == url; };
  {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(cache_, cached_for_url);
    if (found != cache_.end() && found->second.valid_at(now)) {
      cache_.splice(cache_.begin(), cache_, found);
      return found->second;
    }
  }
  const auto pem = fetch_(url);
  if (!pem) {
    throw Rejection("the certificate at SignatureCertChainUrl could not be fetched");
  }
  Signer signer(*pem, roots_, now);
  const std::scoped_lock lock(mutex_);
  cache_.remove_if(cached_for_url);
  cache_.emplace_front(url, signer);
  if (cache_.size() > most_cached) {
    cache_.pop_back();
  }
  return signer;
}

}  // namespace lantern::skill::alexa
