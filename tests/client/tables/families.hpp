// The app on two computers, with a server between them.
#pragma once

#include "../app/computer.hpp"
#include "local_server.hpp"

namespace war::test {

/// By New game, with seat 2 for someone on another device.
inline void invite(App& app) {
  give(app, {Action::new_game});
  for (const char* const id : {"player-at/2", "elsewhere", "deal"}) use(app, id);
}

inline void knock_at(App& app, const TableCode& code, const std::string& name) {
  app.accept_invitation(LocalServer::address().link_to(code));
  enter(app, "name", name);
}

[[nodiscard]] inline TableClient& client_of(App& app) {
  if (app.remote_tables().current() == nullptr) throw std::runtime_error("no table is on the screen");
  return app.remote_tables().current()->client();
}

}  // namespace war::test
