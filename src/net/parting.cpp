#include "net/parting.hpp"

namespace xge::net {

std::string_view reasonFor(Parting parting) {
  switch (parting) {
    case Parting::silence: return "it stopped answering";
    case Parting::left: return "the client has left";
    case Parting::closed: return "the match is over";
    case Parting::version: return "the versions differ";
    case Parting::password: return "the password is wrong";
    case Parting::guesses: return "too many wrong passwords have come from this address; wait ten seconds";
    case Parting::full: return "the server is full";
    case Parting::noSuchSeat: return "the game has no seat of that name; 'xge ping' lists its seats";
    case Parting::seatTaken: return "that seat is taken, or is kept for a player who has just dropped out";
    case Parting::replaced: return "the player fell silent and has joined again";
    case Parting::slow: return "joining took too long";
    case Parting::largeWorld: return "the world has grown past the 64 MiB that a server can send";
    case Parting::malformed: return "it sent a malformed packet";
    case Parting::oversized: return "it sent an oversized packet";
    case Parting::replayed: return "it sent the same packet again";
    case Parting::flooding: return "it sent too many packets";
    case Parting::unknown: break;
  }
  return "no reason was given";
}

std::string noAnswerFrom(const Address& server) {
  return "no answer from " + toText(server) + "; is a server listening there, and is its UDP port open?";
}

}  // namespace xge::net
