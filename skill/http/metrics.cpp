#include "skill/http/metrics.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>

namespace lantern::skill {

void Metrics::count_turn(const Answer& answer, std::chrono::microseconds took) {
  ++(answer.reply.outcome == OutcomeKind::failed ? apologies_ : turns_[answer.reply.intent]);
  ++latencies_.at(static_cast<std::size_t>(std::ranges::lower_bound(bucket_microseconds, took.count()) -
                                           bucket_microseconds.begin()));
  microseconds_ += took.count();
  conflicts_ += answer.conflicts;
}

void Metrics::count_response(int status) { ++responses_.at(static_cast<std::size_t>(status / 100)); }

std::string Metrics::render() const {
  std::ostringstream text;
  const auto declare = [&](std::string_view name, std::string_view type, std::string_view help) {
    text << "# HELP lantern_" << name << ' ' << help << "\n# TYPE lantern_" << name << ' ' << type << '\n';
  };
  const auto counter = [&](std::string_view name, std::string_view help, std::int64_t count) {
    declare(name, "counter", help);
    text << "lantern_" << name << ' ' << count << '\n';
  };
  declare("turns_total", "counter", "Turns answered, by intent.");
  for (const intents::Intent intent : game::values_of<intents::Intent>()) {
    text << "lantern_turns_total{intent=\"" << name_of(intent) << "\"} " << turns_[intent] << '\n';
  }
  counter("misunderstandings_total", "Turns whose words were not understood.", turns_[intents::Intent::unknown]);
  counter("conflicts_total", "Reruns of a turn because another commit came first.", conflicts_);
  counter("apologies_total", "Turns that could not be saved.", apologies_);
  counter("rate_limited_total", "Turns refused by a rate limit.", rate_limited_);
  declare("http_responses_total", "counter", "Responses, by class of status.");
  for (const std::size_t digit : {2U, 4U, 5U}) {
    text << "lantern_http_responses_total{status=\"" << digit << "xx\"} " << responses_.at(digit) << '\n';
  }
  declare("turn_latency_seconds", "histogram", "From a turn's start until it is on disk.");
  std::int64_t turns = 0;
  for (std::size_t bucket = 0; bucket < bucket_microseconds.size(); ++bucket) {
    turns += latencies_.at(bucket);
    text << "lantern_turn_latency_seconds_bucket{le=\"" << bucket_microseconds.at(bucket) / 1e6 << "\"} " << turns
         << '\n';
  }
  turns += latencies_.back();
  text << "lantern_turn_latency_seconds_bucket{le=\"+Inf\"} " << turns << "\nlantern_turn_latency_seconds_sum "
       << std::fixed << static_cast<double>(microseconds_) / 1e6 << "\nlantern_turn_latency_seconds_count " << turns
       << '\n';
  return text.str();
}

}  // namespace lantern::skill
