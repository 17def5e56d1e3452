#include "base/files.hpp"
#include "net/at_a_match.hpp"
#include "net/bundle.hpp"
#include "net/limits.hpp"
#include "net/link.hpp"
#include "net/parcel.hpp"
#include "xge/save.hpp"

namespace xge::test {
namespace {

using namespace net;
using testing::HasSubstr;

/// A real client, and a server that sends whatever the test says.
class StrangeServer : public testing::Test {
public:
  StrangeServer() {
    visitor.client.emplace(Client::Options{.server = host.address()});
    clock.jobs.emplace_back([this] {
      visitor.update(clock.now());
      while (const std::optional<HostEvent> event = host.next(clock.now())) {
        if (event->kind == HostEvent::Kind::packet) packets.push_back(event->bytes);
      }
    });
    clock.runUntil([this] { return !packets.empty(); });
  }

  void welcome(std::uint8_t seat = 1) {
    link.answer(packets.at(0), "");
    link.reply(Lane::sure, Welcome{"ann", seat});
  }
  void sendInPieces(const Reply& message) {
    const Parcel parcel = pack(message);
    for (const Piece& piece : *parcel) link.reply(Lane::sure, piece);
  }
  std::string error() {
    clock.runUntil([this] { return !visitor.error.empty(); }, 2s);
    return visitor.error;
  }

  FastClock clock;
  Host host{{.port = 0}, defaultPatience, [] { return Status(); }};
  Link link{host, 0};
  Visitor visitor;
  std::vector<std::string> packets;
  Bundle bundle;
  World world = loadAndBundle(party, bundle).game.value().start(1);
};

TEST_F(StrangeServer, ThatKeepsTheRulesIsJoined) {
  welcome();
  sendInPieces(bundle);
  sendInPieces(FreshWorld{{0, world.hash()}, saveText(world)});
  EXPECT_EQ(error(), "");
  EXPECT_TRUE(visitor->hasJoined());
}

TEST_F(StrangeServer, OfAnotherProtocolIsNamedBesideOurs) {
  host.send(0, Lane::sure, encode(Greeting{protocol + 1, std::string(engineVersion())}));
  EXPECT_THAT(error(), HasSubstr("(protocol 2), and this is " + ownVersion()));
}

TEST_F(StrangeServer, OfAnotherEngineIsNamedBesideOurs) {
  host.send(0, Lane::sure, encode(Greeting{protocol, "9.9.9"}));
  EXPECT_THAT(error(), HasSubstr("has xge 9.9.9 (protocol 1), and this is " + ownVersion()));
}

TEST_F(StrangeServer, HasItsGameCheckedLikeAnyFile) {
  welcome();
  bundle.text.replace(bundle.text.find("<stick />"), 9, "<stikc />");
  sendInPieces(bundle);
  EXPECT_THAT(error(), HasSubstr("did you mean"));
}

TEST_F(StrangeServer, HasNoSeatThatItsGameLacks) {
  welcome(9);
  sendInPieces(bundle);
  EXPECT_THAT(error(), HasSubstr("malformed"));
}

TEST_F(StrangeServer, HasItsWorldCheckedLikeAnySave) {
  welcome();
  sendInPieces(bundle);
  const std::string save = saveText(world);
  sendInPieces(FreshWorld{{0, world.hash()}, save.substr(0, save.size() / 2)});
  EXPECT_THAT(error(), HasSubstr("the server's world"));
  EXPECT_FALSE(visitor->hasJoined());
}

TEST_F(StrangeServer, MustSendTheWorldThatItClaims) {
  welcome();
  sendInPieces(bundle);
  sendInPieces(FreshWorld{{0, world.hash() + 1}, saveText(world)});
  EXPECT_THAT(error(), HasSubstr("does not have the hash that it claims"));
}

TEST_F(StrangeServer, CannotSendFramesBeforeAWorld) {
  welcome();
  link.reply(Lane::sure, Frames{.count = 1});
  EXPECT_THAT(error(), HasSubstr("malformed"));
}

TEST_F(StrangeServer, CannotClaimMoreThanTheLimit) {
  welcome();
  link.reply(Lane::sure, Piece{net::limits::parcelBytes + 1, false, "a"});
  EXPECT_THAT(error(), HasSubstr("oversized"));
}

TEST(Bundles, ReadNoneOfTheClientsFiles) {
  const std::string file = XGE_SOURCE_DIR "/games/arena.xml";
  EXPECT_THAT(
      [&] {
        loadBundle({file, readFile(file)}, defaultXmlParser());
      },
      testing::ThrowsMessage<Error>(HasSubstr("arena/world.xml")));
}

TEST(Bundles, PastTheLimitAreRefusedByName) {
  Bundle bundle{.text = std::string(net::limits::bundleBytes, ' ')};
  EXPECT_NO_THROW(requireSendable(bundle));
  bundle.assets["a"];
  EXPECT_THAT([&] { requireSendable(bundle); }, testing::ThrowsMessage<Error>(HasSubstr("can send 64 MiB")));
}

}  // namespace
}  // namespace xge::test
