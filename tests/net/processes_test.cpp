#include <fmt/format.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "net/at_a_match.hpp"
#include "net/serving.hpp"

namespace xge::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// Such as "ended at frame 300, hash 0123456789abcdef".
std::string endingOf(const Outcome& outcome) { return restOfLine(outcome.out, "\nended at "); }

class Processes : public Workspace {
public:
  void serve(Words words) {
    words.insert(words.begin(), {dataSetting(), XGE_PROGRAM, "serve", "--port", "0"});
    address = addressOf(server.emplace(words, folder.path()));
  }

  /// From now on, clients go through it.
  void raiseStorm() {
    address = toText(relay.emplace(net::parseAddress(address), storm).address());
    pump = std::jthread([this](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::sleep_for(1ms)) relay->pump(net::timeNow());
    });
  }

  Process& join(const std::string& name, Words words = {}) {
    words.insert(words.begin(), {dataSetting(), XGE_PROGRAM, "join", address, "--headless", "--name", name});
    return clients.emplace_back(words, folder.path());
  }

  Outcome stopServer() {
    server->signal(SIGINT);
    return server->wait();
  }

  std::optional<Process> server;
  std::string address;
  std::list<Process> clients;
  std::optional<Relay> relay;
  std::jthread pump;
};

class ProcessesInAStorm : public Processes, public testing::WithParamInterface<int> {};

TEST_P(ProcessesInAStorm, EndOnTheServersHashAndSoDoesTheRecording) {
  const Game game = loadGame(party).game.value();
  std::string script;
  for (std::size_t round = 0; round < 100; ++round) {
    for (const SeatInfo& seat : game.seats()) {
      script += fmt::format("seat {0}\nhold {1}\nwait 2\nrelease {1}\n", seat.name,
                            nameOf(seat.keys[round % 4].control));
    }
  }
  write("all.play", script);
  serve({party, "--players", std::to_string(GetParam()), "--frames", "300", "--record", "match.play",
         "--timeout", "60"});
  raiseStorm();
  for (int count = 0; count < GetParam(); ++count) {
    join(std::to_string(count), {"--play", "all.play", "--timeout", "60"});
  }
  const Outcome served = server->wait();
  ASSERT_TRUE(ended(served, 0));
  ASSERT_THAT(endingOf(served), ContainsRegex("^frame 300, hash [0-9a-f]{16}$"));
  for (Process& client : clients) {
    const Outcome outcome = client.wait();
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_EQ(endingOf(outcome), endingOf(served));
    EXPECT_THAT(outcome.out, HasSubstr(" 0 repairs\n"));
  }
  EXPECT_THAT(read("match.play"), HasSubstr("\nseat two\n"));
  EXPECT_THAT(read("match.play"), HasSubstr("expect hash " + restOfLine(endingOf(served), "hash ")));
  EXPECT_TRUE(ended(xge({"test", "match.play"}), 0));
}

INSTANTIATE_TEST_SUITE_P(TwoAndEight, ProcessesInAStorm, testing::Values(2, 8));

TEST_F(Processes, AKilledClientStallsNobody) {
  serve({party, "--timeout", "600"});
  raiseStorm();
  Process& doomed = join("doomed");
  ASSERT_TRUE(comesToSay(doomed, "joined 'Party' as 'doomed', in seat 'one'\n"));
  doomed.signal(SIGKILL);
  write("walk.play", "hold right\nwait 90\nexpect body2.x over 160");
  EXPECT_TRUE(ended(join("ann", {"--play", "walk.play"}).wait(), 0));
}

TEST_F(Processes, TheRecordingIsInPlaceBeforeTheWaitForClients) {
  serve({"pong", "--record", "match.play", "--timeout", "600"});
  Process& ann = join("ann");
  ASSERT_TRUE(eventually([&] { return restOfLine(xge({"ping", address}).out, "at frame ") != "0"; }));
  ann.signal(SIGKILL);
  server->signal(SIGINT);
  ASSERT_TRUE(comesToSay(*server, "recorded the match"));
  stopServer();
  EXPECT_TRUE(ended(xge({"test", "match.play"}), 0));
}

TEST_F(Processes, WithNoDisplayNoSeatIsTakenAndNoRecordingIsLost) {
  write("match.play", "earlier");
  EXPECT_TRUE(ended(xge({"serve", "pong", "--port", "0", "--play", "--record", "match.play"}), 1));
  EXPECT_EQ(read("match.play"), "earlier");
  serve({"pong"});
  EXPECT_TRUE(ended(xge({"join", address}), 1, "--headless joins without one"));
  EXPECT_THAT(stopServer().out, testing::Not(HasSubstr("has taken seat")));
}

TEST_F(Processes, AServerThatDiesIsReported) {
  serve({"pong"});
  Process& ann = join("ann", {"--timeout", "3"});
  ASSERT_TRUE(comesToSay(ann, "joined"));
  server->signal(SIGKILL);
  EXPECT_TRUE(ended(ann.wait(), 1, "lost the server at " + address + ": it stopped answering"));
}

TEST_F(Processes, AnAddressWithNoServerIsReported) {
  const net::Socket deaf({.port = 0});
  address = toText(deaf.address());
  Process& ann = join("ann", {"--timeout", "3"});
  EXPECT_TRUE(ended(xge({"ping", address, "--timeout", "1"}), 1, "no answer from " + address));
  EXPECT_TRUE(ended(ann.wait(), 1, "no answer from " + address));
  EXPECT_TRUE(
      ended(xge({"serve", "pong", "--port", restOfLine(address, ":")}), 1, "cannot listen on " + address));
}

TEST_F(Processes, AServerIsOnLoopbackAndAnswersPingsUntilItIsInterrupted) {
  serve({"pong", "--players", "2"});
  EXPECT_THAT(address, testing::StartsWith("127.0.0.1:"));
  Process& ann = join("ann");
  ASSERT_TRUE(comesToSay(*server, "has taken seat 'leftPlayer'"));
  EXPECT_THAT(xge({"ping", address}).out,
              ContainsRegex("^game: Pong\nstate: title, at frame 0\nseat leftPlayer: "
                            "'ann'\nseat rightPlayer: free\n.*round trip: [0-9.]+ ms\n$"));
  const auto json = nlohmann::json::parse(xge({"ping", address, "--json"}).out);
  EXPECT_EQ(json["seats"][0]["player"], "ann");
  EXPECT_GT(json["roundTripMs"], 0);
  ASSERT_TRUE(comesToSay(ann, "joined"));
  const Outcome served = stopServer();
  EXPECT_TRUE(ended(served, 0));
  EXPECT_THAT(served.out, HasSubstr("To let others in, add --listen 0.0.0.0"));
  EXPECT_THAT(endingOf(ann.wait()), testing::AllOf(testing::StartsWith("frame 0, "), endingOf(served)));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  EXPECT_TRUE(std::filesystem::is_empty(data.path()));
}

TEST_F(Processes, APasswordFileIsReadAsPeopleSaveIt) {
  write("plain.txt", "sésame");
  write("notepad.txt", "\xef\xbb\xbfsésame\r\n");
  write("wrong.txt", "sesame");
  write("empty.txt", "\n");
  write("brief.play", "wait 1");
  serve({"pong", "--password-file", "plain.txt"});
  EXPECT_TRUE(ended(join("ann", {"--password-file", "notepad.txt", "--play", "brief.play"}).wait(), 0));
  EXPECT_TRUE(ended(join("ann", {"--password-file", "wrong.txt"}).wait(), 1, "the password is wrong"));
  EXPECT_TRUE(ended(xge({"serve", "pong", "--password-file", "empty.txt"}), 1, "'empty.txt' is empty"));
  ASSERT_TRUE(comesToSay(join("bob", {"--password-file", "plain.txt"}), "joined"));
  EXPECT_THAT(xge({"ping", address}).out, HasSubstr("seat leftPlayer: taken\n"));
}

TEST_F(Processes, AClientsScriptIsJudgedOnTheServersFrames) {
  serve({"pong"});
  write("wrong.play", "tap space\nexpect state playing\nexpect leftPlayer.score == 9");
  EXPECT_TRUE(ended(join("ann", {"--play", "wrong.play"}).wait(), 1, "wrong.play:3:"));
  write("cheat.play", "set leftPlayer.score 7");
  EXPECT_TRUE(ended(join("ann", {"--play", "cheat.play"}).wait(), 1, "a client can only press keys"));
}

TEST_F(Processes, WrongOptionsAreNamed) {
  EXPECT_TRUE(ended(xge({"serve", "pong", "--port", "65536"}), 2, "--port is from 0 to 65535"));
  EXPECT_TRUE(ended(xge({"serve", "pong", "--listen", "localhost:80"}), 2, "the port goes in --port"));
  EXPECT_TRUE(ended(xge({"serve", "pong", "--empty", "robot"}), 2, "nobody or machine, not 'robot'"));
  EXPECT_TRUE(ended(xge({"serve", "pong", "--name", "ann"}), 2, "need --play"));
  EXPECT_TRUE(
      ended(xge({"join", "localhost", "--watch", "--seat", "one"}), 2, "--watch cannot go with --seat"));
  EXPECT_TRUE(ended(xge({"join", "localhost:http"}), 2, "a port is a number"));
  EXPECT_TRUE(ended(xge({"join", "localhost", "--headless", "--name", "a\tb"}), 1, "will not do as a name"));
}

}  // namespace
}  // namespace xge::test
