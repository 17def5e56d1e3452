#include <gmock/gmock.h>

#include <random>

#include "net/cipher.hpp"
#include "net/codec.hpp"
#include "net/limits.hpp"
#include "net/parcel.hpp"
#include "net/parting.hpp"
#include "net/ping.hpp"

namespace xge::net {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

auto breaches(Parting parting) { return testing::Throws<Breach>(testing::Field(&Breach::parting, parting)); }

template <typename Message>
auto decoding(const Message& message) {
  return [bytes = encode(message)] { decode<Message>(bytes); };
}

const Frames someFrames{.after = 300,
                        .count = 2,
                        .keys = {{{301, pointerX, 640}, 2}, {{302, Control{3}, 1}, 16, true}},
                        .checks = {{302, UINT64_MAX}},
                        .keysHeard = 7};

TEST(Addresses, AreAHostAndPerhapsAPort) {
  EXPECT_EQ(toText(parseAddress("games.example")), "games.example:6470");
  EXPECT_EQ(toText(parseAddress(" 192.0.2.1:65535\n")), "192.0.2.1:65535");
  for (const auto& [text, cause] :
       {std::pair("a:0", "from 1 to 65535"), std::pair("a:65536", "from 1 to 65535"),
        std::pair("a:", "from 1 to 65535"), std::pair(":80", "host is missing"), std::pair("::1", "IPv6"),
        std::pair("udp://a", "no '/'")}) {
    EXPECT_THAT([address = text] { parseAddress(address); }, ThrowsMessage<Error>(HasSubstr(cause))) << text;
  }
}

TEST(Codec, AGreetingKeepsItsLayoutSoThatAnyVersionCanNameAnother) {
  EXPECT_EQ(encode(Greeting{300, "1.2", true, "ab"}),
            "\xac\x02\x03"
            "1.2\x01\x02"
            "ab"s);
}

TEST(Codec, AMessageComesBackWhole) {
  const auto frames = std::get<Frames>(decode<Reply>(encode<Reply>(someFrames)));
  EXPECT_EQ(frames.keys, someFrames.keys);
  EXPECT_EQ(frames.checks.at(0).hash, UINT64_MAX);
  EXPECT_EQ(frames.keysHeard, 7U);
  const Bundle bundle{"a.xml", "<game/>", {{"x.png", "\0\xff"s}, {"y.wav", ""}}};
  EXPECT_EQ(std::get<Bundle>(decode<Reply>(encode<Reply>(bundle))).assets, bundle.assets);
}

TEST(Codec, AMessageThatIsCutShortOrRunsOnIsMalformed) {
  const std::string whole = encode<Reply>(someFrames);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT([&] { decode<Reply>(whole.substr(0, size)); }, breaches(Parting::malformed)) << size;
  }
  EXPECT_THAT([&] { decode<Reply>(whole + '\0'); }, breaches(Parting::malformed));
  EXPECT_THAT([] { decode<Request>("\x05"); }, breaches(Parting::malformed));
}

TEST(Codec, EachFieldKeepsToItsLimit) {
  const std::vector<Key> mostKeys(limits::keysPerMessage);
  for (const Request& fine :
       std::vector<Request>{Join{std::string(limits::nameBytes, 'a')}, Say{"Zoë <b>"},
                            Say{std::string(limits::chatBytes, 'a')}, Keys{.keys = mostKeys}}) {
    EXPECT_NO_THROW(decoding(fine)());
  }
  for (const Request& wrong : std::vector<Request>{
           Join{""}, Join{std::string(limits::nameBytes + 1, 'a')}, Join{"ann "}, Join{"a\nb"},
           Say{"\x1b[2J"}, Say{"\xff"}, Say{std::string(limits::chatBytes + 1, 'a')},
           Keys{.keys = std::vector<Key>(limits::keysPerMessage + 1)}, Keys{.keys = {{1, Control{250}, 1}}},
           Keys{.keys = {{1, Control{0}, 2}}}, Keys{.keys = {{1, pointerX, 60'000}}}}) {
    EXPECT_THAT(decoding(wrong), breaches(Parting::malformed)) << testing::PrintToString(encode(wrong));
  }
  for (const Reply& wrong : std::vector<Reply>{
           Frames{.after = 5, .count = 1, .keys = {{{5}, 1}}}, Frames{.count = 1, .keys = {{{2}, 1}}},
           Frames{.count = 2, .keys = {{{2}, 1}, {{1}, 1}}}, Frames{.count = 1, .keys = {{{1}, 0}}},
           Frames{.count = 1, .checks = {{2}}}, Frames{.count = limits::framesPerMessage + 1},
           Welcome{"ann", 17}, Notice{"ann", "a\rb"}, Roster{{{"one", true, "\x07"}}}}) {
    EXPECT_THAT(decoding(wrong), breaches(Parting::malformed)) << testing::PrintToString(encode(wrong));
  }
}

TEST(Ciphers, OpenOnlyWhatTheOtherSideSealedForThatLaneAndOnlyOnce) {
  Cipher client({1}, Side::client), server({1}, Side::server);
  const std::string first = client.seal(Lane::quick, "hello"), second = client.seal(Lane::quick, "hello");
  EXPECT_THAT(first, testing::Not(HasSubstr("hello")));
  EXPECT_NE(first.substr(1), second.substr(1));
  EXPECT_THAT([&] { client.open(Lane::quick, first); }, breaches(Parting::malformed));
  EXPECT_THAT([&] { server.open(Lane::sure, first); }, breaches(Parting::malformed));
  for (std::size_t place = 0; place < second.size(); ++place) {
    std::string changed = second;
    changed[place] ^= 1;
    EXPECT_THAT([&] { server.open(Lane::quick, changed); }, breaches(Parting::malformed));
  }
  EXPECT_EQ(server.open(Lane::quick, second), "hello");
  EXPECT_THAT([&] { server.open(Lane::quick, second); }, breaches(Parting::replayed));
  EXPECT_THAT([&] { server.open(Lane::quick, first); }, breaches(Parting::replayed));
}

TEST(KeyAgreements, GiveOneKeyOnlyForOnePasswordAndOneTranscript) {
  const std::string salt = KeyAgreement::freshSalt();
  const KeyAgreement client("sesame", salt), server("sesame", salt), guesser("barley", salt);
  EXPECT_EQ(client.agree(server.share(), "t"), server.agree(client.share(), "t"));
  EXPECT_NE(client.agree(server.share(), "t"), server.agree(client.share(), "u"));
  EXPECT_NE(guesser.agree(server.share(), "t"), server.agree(guesser.share(), "t"));
  EXPECT_NE(client.share(), server.share());
  for (const std::string& noShare : {std::string(32, '\0'), std::string(32, '\xff'), ""s}) {
    EXPECT_THAT([&] { server.agree(noShare, "t"); }, breaches(Parting::malformed));
  }
}

TEST(Parcels, ALargeMessageGoesInPieces) {
  std::string noise(3 * limits::pieceBytes, '\0');
  std::ranges::generate(noise, [random = std::mt19937()]() mutable { return static_cast<char>(random()); });
  const Parcel parcel = pack(Bundle{.text = noise});
  ASSERT_EQ(parcel->size(), 4U);
  Unpacker unpacker;
  for (std::size_t piece = 0; piece < 3; ++piece) EXPECT_FALSE(unpacker.add(parcel->at(piece)));
  EXPECT_EQ(std::get<Bundle>(unpacker.add(parcel->back()).value()).text, noise);
}

TEST(Parcels, ThatLieAboutTheirSizeOrKindAreRefused) {
  const Piece honest = pack(Bundle{.text = std::string(5000, 'a')})->front();
  const auto claiming = [&](std::size_t size) {
    return [&, size] { Unpacker().add({static_cast<std::uint32_t>(size), true, honest.bytes}); };
  };
  EXPECT_NO_THROW(claiming(honest.wholeSize)());
  EXPECT_THAT(claiming(honest.wholeSize - 1), breaches(Parting::malformed));
  EXPECT_THAT(claiming(honest.wholeSize + 1), breaches(Parting::malformed));
  EXPECT_THAT(claiming(limits::parcelBytes + 1), breaches(Parting::oversized));
  EXPECT_THAT([&] { Unpacker().add(pack(honest)->front()); }, breaches(Parting::malformed));
}

TEST(Pings, TheLargestAnswerIsNoLargerThanTheQuestion) {
  const std::string question = askPing(KeyAgreement::freshSalt()), endless(5000, 'a');
  const Place place{endless, true, std::string(limits::nameBytes, 'b') + " 128"};
  const Status status{"10.20.30",    endless, endless,
                      limits::frame, false,   {std::vector(limits::seats, place), UINT32_MAX, UINT32_MAX}};
  EXPECT_LE(answerPing(question, status).size(), question.size());
  EXPECT_TRUE(isPing(question));
  EXPECT_FALSE(isPing(question.substr(0, question.size() - 1)));
}

}  // namespace
}  // namespace xge::net
