#include "net/at_a_match.hpp"
#include "net/limits.hpp"
#include "net/link.hpp"
#include "net/ping.hpp"

namespace xge::test {
namespace {

using namespace net;
using testing::HasSubstr;
using testing::Not;

/// A client that sends whatever the test says.
struct Misfit {
  explicit Misfit(Room& room) : host(room.server.address(), defaultPatience) {
    room.jobs.emplace_back([this, &room] {
      while (const std::optional<HostEvent> event = host.next(room.now())) {
        isConnected |= event->kind == HostEvent::Kind::connected;
        if (event->kind == HostEvent::Kind::packet) packets.push_back(event->bytes);
        if (event->kind == HostEvent::Kind::parted) parting = event->parting;
      }
    });
    room.runUntil([this] { return isConnected; });
  }

  /// It does the key agreement by hand, so that the test can have sealed packets.
  void join(Room& room, const Join& as) {
    const std::string salt = KeyAgreement::freshSalt();
    const KeyAgreement agreement("", salt);
    const std::string greeting =
        encode(Greeting{protocol, std::string(engineVersion()), false, salt + agreement.share()});
    host.send(0, Lane::sure, greeting);
    room.runUntil([this] { return !packets.empty(); });
    cipher.emplace(agreement.agree(decode<Greeting>(packets.at(0)).share, greeting + packets[0]),
                   Side::client);
    send(as);
    room.run(50ms);
    send(WantWorld{});
    room.run(500ms);
  }

  std::string sealed(const Request& request) { return cipher.value().seal(Lane::sure, encode(request)); }
  void send(const Request& request) { host.send(0, Lane::sure, sealed(request)); }

  Host host;
  std::optional<Cipher> cipher;
  bool isConnected = false;
  std::vector<std::string> packets;
  std::optional<Parting> parting;
};

/// An honest player is in the first seat, and must not notice.
class Guarded : public testing::Test {
public:
  Guarded() { ann.hand = restlessHand(room.game, 1); }

  void expectToPart(Parting why) {
    room.runUntil([&] { return misfit.parting.has_value(); }, 20s);
    EXPECT_EQ(reasonFor(misfit.parting.value_or(Parting::unknown)), reasonFor(why));
    EXPECT_THAT(room.log, HasSubstr(reasonFor(why)));
  }

  void TearDown() override {
    room.run(300ms);
    EXPECT_GE(ann->confirmed().frame() + 10, room.server.world().frame());
    ASSERT_TRUE(room.finish());
    expectToEndAlike(ann, room.server);
  }

  Room room{pong};
  Visitor& ann = room.joinAs("ann");
  Misfit misfit{room};
};

TEST_F(Guarded, AClientThatKeepsTheRulesStays) {
  misfit.join(room, {"bob"});
  misfit.send(Keys{.keys = {{0, down("up").control, 1}}});
  room.run(1s);
  EXPECT_FALSE(misfit.parting);
  EXPECT_EQ(room.game.states()[room.server.world().state()].name, "playing");
}

TEST_F(Guarded, AGreetingThatIsNone) {
  misfit.host.send(0, Lane::sure, "GET / HTTP/1.1");
  expectToPart(Parting::malformed);
}

TEST_F(Guarded, AClientThatNeverGreets) { expectToPart(Parting::slow); }

TEST_F(Guarded, AnotherVersionIsToldOurs) {
  misfit.host.send(0, Lane::sure, encode(Greeting{99, "7.7.7\x1b"}));
  ASSERT_TRUE(room.runUntil([&] { return !misfit.packets.empty(); }));
  EXPECT_EQ(versionOf(decode<Greeting>(misfit.packets[0])), ownVersion());
  EXPECT_THAT(room.log, testing::ContainsRegex("it has xge 7.7.7.* \\(protocol 99\\), and this is xge 0"));
  EXPECT_THAT(room.log, Not(HasSubstr("\x1b")));
}

TEST_F(Guarded, APacketThatIsNotSealed) {
  misfit.join(room, {"bob"});
  misfit.host.send(0, Lane::quick, encode<Request>(Say{"this is longer than a seal is"}));
  expectToPart(Parting::malformed);
}

TEST_F(Guarded, ASealedPacketThatIsNoMessage) {
  misfit.join(room, {"bob"});
  misfit.send(Say{"\x1b[2J"});
  expectToPart(Parting::malformed);
}

TEST_F(Guarded, AnOversizedPacket) {
  misfit.join(room, {"bob"});
  misfit.send(Say{std::string(50'000, 'a')});
  expectToPart(Parting::oversized);
}

TEST_F(Guarded, AReplayedPacket) {
  misfit.join(room, {"bob"});
  const std::string packet = misfit.sealed(Say{"once"});
  for (int count = 0; count < 2; ++count) misfit.host.send(0, Lane::sure, packet);
  expectToPart(Parting::replayed);
  EXPECT_THAT(ann.heard, testing::Contains("bob: once").Times(1));
}

TEST_F(Guarded, AFloodOfPackets) {
  misfit.join(room, {"bob"});
  for (int count = 0; count < 4000; ++count) misfit.send(Keys{});
  expectToPart(Parting::flooding);
}

TEST_F(Guarded, AFloodOfKeysForTheFarFuture) {
  misfit.join(room, {"bob"});
  const std::vector keys(net::limits::keysPerMessage, Key{.frame = 1'000'000});
  for (std::uint64_t first = 0; first <= net::limits::keysWaiting; first += keys.size()) {
    misfit.send(Keys{.first = first, .keys = keys});
  }
  expectToPart(Parting::flooding);
}

TEST_F(Guarded, KeysFromAWatcher) {
  misfit.join(room, {.name = "bob", .watches = true});
  misfit.send(Keys{.keys = {{0, down("space").control, 1}}});
  expectToPart(Parting::malformed);
  EXPECT_EQ(room.server.world().state(), 0U);
}

TEST_F(Guarded, AClaimToFramesThatWereNeverPlayed) {
  misfit.join(room, {"bob"});
  misfit.send(Keys{.framesHeard = 1'000'000});
  expectToPart(Parting::malformed);
}

TEST_F(Guarded, AStrangersNoiseGetsNoAnswerAndPingsAreRationed) {
  const Socket stranger({.port = 0});
  const auto answersTo = [&](const std::function<std::string()>& datagram) {
    int answers = 0;
    for (int count = 0; count < 200; ++count) {
      sendDatagram(stranger.handle(), resolve(room.server.address()), datagram());
      if (count % 20 == 19) room.run(8ms);
      for (ENetAddress sender{}; !stranger.receive(sender).empty();) ++answers;
    }
    return answers;
  };
  std::mt19937 random;
  EXPECT_EQ(answersTo([&] {
              std::string noise(random() % 2 == 0 ? random() % 40 : random() % 5000, '\0');
              // Many of these claim to be from the honest player.
              for (char& byte : noise) byte = static_cast<char>(random() % 2 * random());
              return noise;
            }),
            0);
  EXPECT_THAT(answersTo([] { return askPing("token"); }), testing::AllOf(testing::Ge(32), testing::Le(40)));
}

TEST(Passwords, LetInOnlyThoseWhoHaveThemAndAreNeverSent) {
  Room room(pong, {.password = "open sesame"});
  std::string wire;
  room.relay.onDatagram = [&](std::string_view bytes, bool /*isForServer*/) { wire += bytes; };
  EXPECT_THAT(room.joinAs("ann").error, HasSubstr("needs a password"));
  EXPECT_THAT(room.join({.password = "open barley"}).error, HasSubstr("the password is wrong"));
  EXPECT_LT(wire.size(), 1000U) << "the game has not been sent";
  EXPECT_EQ(room.join({.name = "annabel", .password = "open sesame"}).error, "");
  EXPECT_THAT(wire, HasSubstr(engineVersion()));
  for (const char* secret : {"sesame", "barley", "annabel", "leftPlayer"}) {
    EXPECT_THAT(wire, Not(HasSubstr(secret)));
  }
}

TEST(Passwords, CanBeGuessedOnlySlowly) {
  Room room(pong, {.password = "right"});
  for (int count = 0; count < 5; ++count) {
    EXPECT_THAT(room.join({.password = "wrong"}).error, HasSubstr("the password is wrong"));
  }
  EXPECT_THAT(room.join({.password = "right"}).error, HasSubstr("too many wrong passwords"));
  room.run(10s);
  EXPECT_EQ(room.join({.password = "right"}).error, "");
}

TEST(Passwords, AlsoProveTheServer) {
  EXPECT_THAT(Room(pong).join({.password = "right"}).error,
              HasSubstr("may not be the server that you meant"));
}

TEST(Crowds, OfWatchersLeaveRoomForThePlayers) {
  Room room(XGE_SOURCE_DIR "/tests/cli/walk.xml");
  for (int count = 0; count < 112; ++count) {
    Visitor& watcher = room.join({.name = std::to_string(count), .watches = true});
    ASSERT_EQ(watcher.error, "");
  }
  EXPECT_THAT(room.join({.watches = true}).error, HasSubstr("the server is full"));
  EXPECT_EQ(room.joinAs("ann")->seat(), 1);
}

}  // namespace
}  // namespace xge::test
