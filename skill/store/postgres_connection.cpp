#include "skill/store/postgres_connection.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

#include "skill/store/store.hpp"

namespace lantern::skill {

void PostgresConnection::Closer::operator()(pg_conn* connection) const { PQfinish(connection); }
void PostgresConnection::Closer::operator()(pg_result* result) const { PQclear(result); }

PostgresConnection::PostgresConnection(const std::string& address) {
  // Checked first, since libpq's own complaint would quote the address, password and all.
  static_cast<void>(describe_postgres(address));
  // What the address says overrides the settings before it, and not those after.
  const std::array<const char*, 5> keywords{"connect_timeout", "application_name", "dbname", "client_encoding",
                                            nullptr};
  const std::array<const char*, 5> values{"2", "lantern", address.c_str(), "UTF8", nullptr};
  connection_.reset(PQconnectdbParams(keywords.data(), values.data(), /*expand_dbname=*/1));
  if (PQstatus(connection_.get()) != CONNECTION_OK || PQsetnonblocking(connection_.get(), 1) != 0 ||
      PQenterPipelineMode(connection_.get()) != 1) {
    fail();
  }
  PQsetNoticeProcessor(connection_.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  // The server gives up before we do, so that a commit which waited on a lock cannot land after its apology.
  run({{"SET statement_timeout = 1200"},
       {"SET default_transaction_isolation = 'read committed'"},
       {"SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"}});
}

void PostgresConnection::run(const std::vector<Statement>& statements, const std::function<void(const Row&)>& each_row,
                             std::chrono::milliseconds patience) {
  mid_exchange_ = true;
  std::ranges::for_each(statements, [&](const Statement& statement) { send(statement); });
  if (PQpipelineSync(connection_.get()) != 1) {
    fail();
  }
  while (mid_exchange_) {
    const auto result = next_result(patience);
    // Each statement's results end in a null one.
    const ExecStatusType status = result ? PQresultStatus(result.get()) : PGRES_COMMAND_OK;
    if (status == PGRES_FATAL_ERROR || PQstatus(connection_.get()) != CONNECTION_OK) {
      const char* cause = result ? PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY) : nullptr;
      fail(cause != nullptr ? cause : "");
    }
    for (int index = 0; each_row && status == PGRES_TUPLES_OK && index < PQntuples(result.get()); ++index) {
      Row row;
      for (int column = 0; column < PQnfields(result.get()); ++column) {
        row.emplace_back(PQgetvalue(result.get(), index, column),
                         static_cast<std::size_t>(PQgetlength(result.get(), index, column)));
      }
      each_row(row);
    }
    mid_exchange_ = status != PGRES_PIPELINE_SYNC;
  }
}

/// An idle connection has nothing to read, unless it is the server's goodbye.
bool PostgresConnection::is_usable() const {
  pollfd socket{.fd = PQsocket(connection_.get()), .events = POLLIN};
  return !mid_exchange_ && PQstatus(connection_.get()) == CONNECTION_OK && poll(&socket, 1, 0) == 0;
}

void PostgresConnection::send(const Statement& statement) {
  const auto known = std::ranges::find(prepared_, statement.sql);
  const std::string name = "s" + std::to_string(known - prepared_.begin());
  if (known == prepared_.end()) {
    prepared_.push_back(statement.sql);
    if (PQsendPrepare(connection_.get(), name.c_str(), statement.sql, 0, nullptr) != 1) {
      fail();
    }
  }
  std::vector<const char*> values;
  std::ranges::transform(statement.values, std::back_inserter(values), &std::string::c_str);
  if (PQsendQueryPrepared(connection_.get(), name.c_str(), static_cast<int>(values.size()), values.data(), nullptr,
                          nullptr, 0) != 1) {
    fail();
  }
}

std::unique_ptr<pg_result, PostgresConnection::Closer> PostgresConnection::next_result(
    std::chrono::milliseconds patience) {
  while (PQisBusy(connection_.get()) == 1) {
    const int unsent = PQflush(connection_.get());
    pollfd socket{.fd = PQsocket(connection_.get()),
                  .events = static_cast<short>(unsent == 1 ? POLLIN | POLLOUT : POLLIN)};
    if (unsent >= 0 && poll(&socket, 1, static_cast<int>(patience.count())) == 0) {
      fail("the server did not answer in time");
    }
    if (unsent < 0 || PQconsumeInput(connection_.get()) != 1) {
      fail();
    }
  }
  return std::unique_ptr<pg_result, Closer>(PQgetResult(connection_.get()));
}

void PostgresConnection::fail(std::string cause) const {
  cause = cause.empty() ? PQerrorMessage(connection_.get()) : cause;
  throw StoreFailure("PostgreSQL: " + cause.substr(0, cause.find('\n')));
}

std::string describe_postgres(const std::string& address) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconninfoParse(address.c_str(), nullptr),
                                                                             &PQconninfoFree);
  if (!options) {
    throw std::invalid_argument(
        "--db is not a PostgreSQL address that can be read; write postgresql://USER@HOST:PORT/DATABASE");
  }
  std::map<std::string, std::string> settings{{"dbname", "of the user"}, {"host", "this machine"}};
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) {
      settings[option->keyword] = option->val;
    }
  }
  return "the PostgreSQL database " + settings["dbname"] + " on " + settings["host"];
}

}  // namespace lantern::skill
