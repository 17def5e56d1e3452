xge_find_package(ZLIB REQUIRED)
xge_find_module(XGE_ENET libenet>=1.3.17)
xge_find_module(XGE_SODIUM libsodium>=1.0.18)
find_path(XGE_PROTOZERO_INCLUDE_DIR protozero/varint.hpp REQUIRED)

xge_add_library(xge_net
  SOURCES
    address.cpp bundle.cpp cipher.cpp client.cpp codec.cpp datagram.cpp feed.cpp frame_log.cpp gate.cpp host.cpp
    link.cpp lobby.cpp match.cpp own_keys.cpp pace.cpp parcel.cpp parting.cpp ping.cpp prediction.cpp
    script_player.cpp seating.cpp server.cpp sockets.cpp sound_ledger.cpp stand_in.cpp uplink.cpp
  USES xge_learn xge_play xge_language xge_sim xge_base PkgConfig::XGE_ENET PkgConfig::XGE_SODIUM ZLIB::ZLIB)
target_include_directories(xge_net SYSTEM PRIVATE ${XGE_PROTOZERO_INCLUDE_DIR})
set_property(SOURCE link.cpp PROPERTY COMPILE_DEFINITIONS XGE_VERSION="${PROJECT_VERSION}")
add_library(xge::net ALIAS xge_net)
