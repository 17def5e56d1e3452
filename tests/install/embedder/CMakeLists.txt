# Another project that uses the engine: from the git repository at XGE_URL, or else as it is installed.
cmake_minimum_required(VERSION 3.25)
project(embedder LANGUAGES CXX)

if(XGE_URL)
  include(FetchContent)
  FetchContent_Declare(xge GIT_REPOSITORY ${XGE_URL} GIT_TAG ${XGE_TAG})
  FetchContent_MakeAvailable(xge)
else()
  find_package(xge 0.1 REQUIRED)
endif()

add_executable(embedder embedder.cpp)
target_link_libraries(embedder PRIVATE xge::core)
