// Asks a table's server whose turn it is, without sitting down.
#pragma once

#include "app/online/remote_tables.hpp"

namespace war {

class StatusQuery {
 public:
  StatusQuery(AppContext& context, const RemoteTables& tables, KeptSeat seat);

  [[nodiscard]] const KeptSeat& seat() const { return seat_; }
  [[nodiscard]] bool is_asking() const { return socket_ != nullptr; }
  /// Whether the server has said that no table has that code.
  [[nodiscard]] bool finds_no_table() const { return finds_no_table_; }
  /// As in "Your turn".
  [[nodiscard]] const Phrase& words() const { return words_; }
  void tick(Time now);

 private:
  KeptSeat seat_;
  Time deadline_;
  std::unique_ptr<Socket> socket_;
  Phrase words_ = tr("Hosted here");
  bool finds_no_table_ = false;
};

}  // namespace war
